export { datasheetRoutes } from './datasheet-routes.ts';
