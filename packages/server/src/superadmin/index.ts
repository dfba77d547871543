export { CompanyEraser } from './erase-companies.ts';
export { superadminRoutes } from './routes.ts';
