import { Navigate, type RouteObject } from 'react-router-dom';
import { ConnectionCheckPage } from '../features/connection-check/connection-check-page.tsx';
import { paths } from '../lib/paths.ts';
import { publicPaths } from '../lib/public-paths.ts';
import { Crash } from './crash.tsx';
import { PublicLayout } from './public-layout.tsx';
import { SuperadminLayout } from './superadmin-layout.tsx';
import { onDemand } from './on-demand.tsx';

const CataloguePage = onDemand(
  async () => (await import('../features/store/catalogue-page.tsx')).CataloguePage,
);
const StorePage = onDemand(async () => (await import('../features/store/store-page.tsx')).StorePage);
const SystemPage = onDemand(async () => (await import('../features/system/system-page.tsx')).SystemPage);
const StoragePage = onDemand(async () => (await import('../features/system/storage-page.tsx')).StoragePage);
const ClientsPage = onDemand(async () => (await import('../features/tenants/clients-page.tsx')).ClientsPage);
const UsersPage = onDemand(async () => (await import('../features/tenants/users-page.tsx')).UsersPage);
const AnswerPage = onDemand(async () => (await import('../features/welcome/answer-page.tsx')).AnswerPage);
const SoftwarePage = onDemand(
  async () => (await import('../features/welcome/software-page.tsx')).SoftwarePage,
);
const SolutionPage = onDemand(
  async () => (await import('../features/welcome/solution-page.tsx')).SolutionPage,
);
const WelcomePage = onDemand(async () => (await import('../features/welcome/welcome-page.tsx')).WelcomePage);
const DocumentPage = onDemand(
  async () => (await import('../features/documents/document-page.tsx')).DocumentPage,
);

const redirect = (path: string, to: string): RouteObject => ({ path, element: <Navigate to={to} replace /> });

const publicPages: RouteObject[] = [
  { path: paths.welcome, element: <WelcomePage /> },
  redirect('/solution', publicPaths.solution()),
  { path: '/solution/:slug', element: <SolutionPage /> },
  redirect('/store', publicPaths.store()),
  { path: '/store/:slug/:id?', element: <StorePage /> },
  { path: publicPaths.software, element: <SoftwarePage /> },
  redirect('/document', publicPaths.document()),
  { path: '/document/:slug/:id?', element: <DocumentPage /> },
  { path: publicPaths.about, element: <AnswerPage page="about" /> },
  { path: publicPaths.faq, element: <AnswerPage page="faq" /> },
  { path: publicPaths.connectionCheck, element: <ConnectionCheckPage /> },
];

const superadminPages: RouteObject[] = [
  redirect('/superadmin', paths.superadmin),
  { path: paths.superadmin, element: <SystemPage /> },
  { path: paths.storage, element: <StoragePage /> },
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
