export * from './codes.ts';
export * from './freshness.ts';
export * from './health.ts';
export * from './interval.ts';
export * from './parameters.ts';
export * from './reading-time.ts';
export * from './thresholds.ts';
export * from './trend.ts';
