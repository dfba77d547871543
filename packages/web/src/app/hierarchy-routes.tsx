import type { RouteObject } from 'react-router-dom';

export const hierarchyPages: RouteObject[] = [];
