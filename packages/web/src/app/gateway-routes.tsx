import type { RouteObject } from 'react-router-dom';
import { paths } from '../lib/paths.ts';
import { onDemand } from './on-demand.tsx';

const ConnectPage = onDemand(async () => (await import('../features/connect/connect-page.tsx')).ConnectPage);
const GatewayPage = onDemand(async () => (await import('../features/devices/gateway-page.tsx')).GatewayPage);

export const gatewayPages: RouteObject[] = [
  { path: paths.connect, element: <ConnectPage /> },
  { path: '/app/gateway/:gateway', element: <GatewayPage /> },
];
