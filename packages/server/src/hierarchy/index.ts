export { joinSensors, moveAttachments } from './replace-sensor.ts';
export { hierarchyRoutes } from './routes.ts';
