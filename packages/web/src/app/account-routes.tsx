import type { RouteObject } from 'react-router-dom';
import { CompanyChooser } from '../features/auth/company-chooser.tsx';
import { SignInPage } from '../features/auth/sign-in-page.tsx';
import { paths } from '../lib/paths.ts';

export const accountRoutes: RouteObject[] = [{ path: paths.signIn, element: <SignInPage /> }];

export const signedInAccountRoutes: RouteObject[] = [
  { path: paths.chooseCompany, element: <CompanyChooser /> },
];
