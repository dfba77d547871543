import { Navigate, Outlet, type RouteObject, ScrollRestoration } from 'react-router-dom';
import { CompanyChooser } from '../features/auth/company-chooser.tsx';
import { RequireSession } from '../features/auth/guards.tsx';
import { SignInPage } from '../features/auth/sign-in-page.tsx';
import { FaultInsightPage } from '../features/fault-insight/fault-insight-page.tsx';
import { HomePage } from '../features/home/home-page.tsx';
import { AreaPage, CompanyPage, OverviewPage } from '../features/overview/overview-pages.tsx';
import { SensorPage } from '../features/sensor/sensor-page.tsx';
import { SettingsPage } from '../features/settings/settings-page.tsx';
import { paths } from '../lib/paths.ts';
import { Doorway } from '../ui/doorway.tsx';
import { NotFound } from '../ui/not-found.tsx';
import { Crash } from './crash.tsx';
import { Shell } from './shell.tsx';

const pages: RouteObject[] = [
  { path: paths.home, element: <HomePage /> },
  { path: paths.faultInsight, element: <FaultInsightPage /> },
  { path: paths.overview, element: <OverviewPage /> },
  { path: paths.settings, element: <SettingsPage /> },
  { path: '/app/company/:company', element: <CompanyPage /> },
  { path: '/app/area/:area', element: <AreaPage /> },
  { path: '/app/area/:area/sensor/:sensor', element: <SensorPage /> },
  { path: '/app/sensor/:sensor', element: <SensorPage /> },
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
      { path: paths.signIn, element: <SignInPage /> },
      {
        element: <RequireSession />,
        children: [
          { path: paths.chooseCompany, element: <CompanyChooser /> },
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
