export { demoHistory } from './demo-history.ts';
export { demoPlant, runDemo } from './demo-plant.ts';
export { runLive } from './live-run.ts';
export { planRun, type RunPlan } from './plan-run.ts';
export { SCENARIOS } from './scenarios.ts';
