export * from './accounts.ts';
export * from './assets.ts';
export * from './common.ts';
export * from './node-types.ts';
export * from './readings.ts';
export * from './socket.ts';
export * from './topics.ts';
