import type { RouteObject } from 'react-router-dom';
import { paths } from '../lib/paths.ts';
import { onDemand } from './on-demand.tsx';

const RegisterPage = onDemand(
  async () => (await import('../features/register/register-page.tsx')).RegisterPage,
);
const PastReadingsPage = onDemand(
  async () => (await import('../features/past-readings/past-readings-page.tsx')).PastReadingsPage,
);

export const registerPages: RouteObject[] = [
  { path: paths.register, element: <RegisterPage /> },
  { path: paths.pastReadings, element: <PastReadingsPage /> },
];
