import type { RouteObject } from 'react-router-dom';

export const registerPages: RouteObject[] = [];
