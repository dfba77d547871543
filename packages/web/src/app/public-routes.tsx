import type { RouteObject } from 'react-router-dom';

export const publicRoutes: RouteObject[] = [];
export const superadminRoutes: RouteObject[] = [];
