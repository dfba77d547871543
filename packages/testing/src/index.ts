export { freePort } from './free-port.ts';
export { launch, type Launched } from './launch.ts';
export { startMosquitto, type Mosquitto } from './mosquitto.ts';
export { startPostgres, type Postgres } from './postgres.ts';
export { findProgram, needs, requireProgram } from './programs.ts';
export { startRedis } from './redis.ts';
export { startSmtp } from './smtp.ts';
export { startWebhook } from './webhook.ts';
export type { Service } from './service.ts';
