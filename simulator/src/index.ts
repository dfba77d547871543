export { demoHistory } from './demo-history.ts';
export { demoPlant } from './demo-plant.ts';
export { runLive } from './live-run.ts';
export { planRun, type RunPlan } from './plan-run.ts';
export { runDemo } from './run-demo.ts';
export { SCENARIOS } from './scenarios.ts';
