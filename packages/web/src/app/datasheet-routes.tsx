import type { RouteObject } from 'react-router-dom';

export const datasheetPages: RouteObject[] = [];
export const scanRoutes: RouteObject[] = [];
