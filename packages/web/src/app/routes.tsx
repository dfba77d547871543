import { Navigate, Outlet, type RouteObject, ScrollRestoration } from 'react-router-dom';

import { RequireSession } from '../features/auth/guards.tsx';

import { FaultInsightPage } from '../features/fault-insight/fault-insight-page.tsx';
import { HomePage } from '../features/home/home-page.tsx';
import { AreaPage, CompanyPage, OverviewPage } from '../features/overview/overview-pages.tsx';
import { SensorPage } from '../features/sensor/sensor-page.tsx';

import { paths } from '../lib/paths.ts';
import { Doorway } from '../ui/doorway.tsx';
import { NotFound } from '../ui/not-found.tsx';
import { accountRoutes, signedInAccountRoutes } from './account-routes.tsx';
import { Crash } from './crash.tsx';
import { datasheetPages, scanRoutes } from './datasheet-routes.tsx';
import { hierarchyPages } from './hierarchy-routes.tsx';
import { publicRoutes, superadminRoutes } from './public-routes.tsx';
import { registerPages } from './register-routes.tsx';
import { Settings } from './settings.tsx';
import { Shell } from './shell.tsx';

const pages: RouteObject[] = [
  { path: paths.home, element: <HomePage /> },
  { path: paths.faultInsight, element: <FaultInsightPage /> },
  { path: paths.overview, element: <OverviewPage /> },
  { path: paths.settings, element: <Settings /> },
  { path: '/app/company/:company', element: <CompanyPage /> },
  { path: '/app/area/:area', element: <AreaPage /> },
  { path: '/app/area/:area/sensor/:sensor', element: <SensorPage /> },
  { path: '/app/sensor/:sensor', element: <SensorPage /> },
  ...hierarchyPages,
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
