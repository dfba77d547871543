import type { RouteObject } from 'react-router-dom';
import { RegisterPage } from '../features/register/register-page.tsx';
import { paths } from '../lib/paths.ts';

export const registerPages: RouteObject[] = [{ path: paths.register, element: <RegisterPage /> }];
