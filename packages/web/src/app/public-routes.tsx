import { lazy, Suspense } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { ConnectionCheckPage } from '../features/connection-check/connection-check-page.tsx';
import { CataloguePage } from '../features/store/catalogue-page.tsx';
import { StorePage } from '../features/store/store-page.tsx';
import { SystemPage } from '../features/system/system-page.tsx';
import { ClientsPage } from '../features/tenants/clients-page.tsx';
import { UsersPage } from '../features/tenants/users-page.tsx';
import { AnswerPage } from '../features/welcome/answer-page.tsx';
import { SoftwarePage } from '../features/welcome/software-page.tsx';
import { SolutionPage } from '../features/welcome/solution-page.tsx';
import { WelcomePage } from '../features/welcome/welcome-page.tsx';
import { paths } from '../lib/paths.ts';
import { publicPaths } from '../lib/public-paths.ts';
import { Skeleton } from '../ui/skeleton.tsx';
import { Crash } from './crash.tsx';
import { PublicLayout } from './public-layout.tsx';
import { SuperadminLayout } from './superadmin-layout.tsx';

const DocumentPage = lazy(async () => ({
  default: (await import('../features/documents/document-page.tsx')).DocumentPage,
}));

const redirect = (path: string, to: string): RouteObject => ({ path, element: <Navigate to={to} replace /> });

const publicPages: RouteObject[] = [
  { path: paths.welcome, element: <WelcomePage /> },
  redirect('/solution', publicPaths.solution()),
  { path: '/solution/:slug', element: <SolutionPage /> },
  redirect('/store', publicPaths.store()),
  { path: '/store/:slug/:id?', element: <StorePage /> },
  { path: publicPaths.software, element: <SoftwarePage /> },
  redirect('/document', publicPaths.document()),
  {
    path: '/document/:slug/:id?',
    element: (
      <Suspense fallback={<Skeleton blocks={2} />}>
        <DocumentPage />
      </Suspense>
    ),
  },
  { path: publicPaths.about, element: <AnswerPage page="about" /> },
  { path: publicPaths.faq, element: <AnswerPage page="faq" /> },
  { path: publicPaths.connectionCheck, element: <ConnectionCheckPage /> },
];

const superadminPages: RouteObject[] = [
  redirect('/superadmin', paths.superadmin),
  { path: paths.superadmin, element: <SystemPage /> },
  { path: '/superadmin/users', element: <UsersPage /> },
  { path: '/superadmin/clients', element: <ClientsPage /> },
  { path: '/superadmin/catalogue', element: <CataloguePage /> },
];

export const publicRoutes: RouteObject[] = [
  { element: <PublicLayout />, children: [{ errorElement: <Crash />, children: publicPages }] },
];

export const superadminRoutes: RouteObject[] = [
  { element: <SuperadminLayout />, children: [{ errorElement: <Crash />, children: superadminPages }] },
];
