import { Navigate, Outlet, type RouteObject, ScrollRestoration } from 'react-router-dom';
import { RequireSession } from '../features/auth/guards.tsx';
import { paths } from '../lib/paths.ts';
import { Doorway } from '../ui/doorway.tsx';
import { NotFound } from '../ui/not-found.tsx';
import { accountRoutes, signedInAccountRoutes } from './account-routes.tsx';
import { Crash } from './crash.tsx';
import { datasheetPages, scanRoutes } from './datasheet-routes.tsx';
import { gatewayPages } from './gateway-routes.tsx';
import { hierarchyPages } from './hierarchy-routes.tsx';
import { monitoringPages } from './monitoring-routes.tsx';
import { onDemand } from './on-demand.tsx';
import { publicRoutes, superadminRoutes } from './public-routes.tsx';
import { registerPages } from './register-routes.tsx';
import { Shell } from './shell.tsx';

const Settings = onDemand(async () => (await import('./settings.tsx')).Settings);

const pages: RouteObject[] = [
  { path: paths.setting(':group?'), element: <Settings /> },
  ...monitoringPages,
  ...hierarchyPages,
  ...gatewayPages,
  ...datasheetPages,
  ...registerPages,
];

export const routes: RouteObject[] = [
  {
    element: (
      <>
        <Outlet />
        <ScrollRestoration />
      </>
    ),
    errorElement: (
      <Doorway>
        <Crash />
      </Doorway>
    ),
    children: [
      { path: '/', element: <Navigate to={paths.signIn} replace /> },
      ...publicRoutes,
      ...accountRoutes,
      ...scanRoutes,
      {
        element: <RequireSession />,
        children: [
          ...signedInAccountRoutes,
          ...superadminRoutes,
          // A page that fails leaves the shell, with its banners and its way to other pages, standing.
          { element: <Shell />, children: [{ errorElement: <Crash />, children: pages }] },
        ],
      },
      {
        path: '*',
        element: (
          <Doorway>
            <NotFound />
          </Doorway>
        ),
      },
    ],
  },
];
