import type { RouteObject } from 'react-router-dom';
import { ChangeAddressButton } from '../features/account/change-address-button.tsx';
import { CompanyChooser } from '../features/auth/company-chooser.tsx';
import { ForgotPasswordPage } from '../features/auth/forgot-password-page.tsx';
import { InvitationPage } from '../features/auth/invitation-page.tsx';
import { ResetPasswordPage } from '../features/auth/reset-password-page.tsx';
import { SignInPage } from '../features/auth/sign-in-page.tsx';
import { SignUpPage } from '../features/auth/sign-up-page.tsx';
import { VerifyEmailPage } from '../features/auth/verify-email-page.tsx';
import { paths } from '../lib/paths.ts';

export const accountRoutes: RouteObject[] = [
  { path: paths.signIn, element: <SignInPage /> },
  { path: paths.signUp, element: <SignUpPage /> },
  { path: paths.forgotPassword, element: <ForgotPasswordPage /> },
  { path: '/api/v1/reset-password/:uid/:token', element: <ResetPasswordPage /> },
  { path: '/api/v1/verify-email/:uid/:token', element: <VerifyEmailPage /> },
  { path: '/invitation/:token', element: <InvitationPage /> },
];

export const signedInAccountRoutes: RouteObject[] = [
  { path: paths.chooseCompany, element: <CompanyChooser changeAddress={<ChangeAddressButton />} /> },
];
