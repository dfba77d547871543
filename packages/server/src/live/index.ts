export type { WithFrameText } from './frame-text.ts';
export { liveRoutes } from './live-routes.ts';
export {
  openMemoryStore,
  type LatestReading,
  type LatestSource,
  type LiveStore,
  type LiveValue,
} from './live-store.ts';
export { openRedisStore } from './redis-store.ts';
export { Screens, type Screen } from './screens.ts';
export { attachSockets, type Sockets } from './sockets.ts';
