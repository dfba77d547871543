export { BatchQueue } from './batch-queue.ts';
export { Committer } from './commit.ts';
export { Pipeline } from './pipeline.ts';
export { SplitReview } from './split-review.ts';
export { startSweeping } from './sweep.ts';
