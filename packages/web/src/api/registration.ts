// These calls create or recover an account, so they are made without a session.
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type {
  InvitationOffer,
  InvitedRegistration,
  LinkParams,
  Person,
  Recovery,
  Registration,
  Session,
} from '@thrum/protocol';
import { type FormBody, route, type Route, send } from './http.ts';

export const register = (body: FormBody<Registration>): Promise<Session> =>
  send('POST /api/v1/register', body);

export const registerByInvitation = (body: FormBody<InvitedRegistration>): Promise<Session> =>
  send('POST /api/v1/invitation/register', body);

export const requestPasswordReset = (email: string): Promise<Recovery> =>
  send('POST /api/v1/reset-password', { email });

export const resetPassword = (
  { uid, token }: LinkParams,
  password: string,
): Promise<Pick<Person, 'username'>> =>
  send(route`POST /api/v1/reset-password/${uid}/${token}`, { password });

/** Opening a link may use it up, so it is sent once however often the page renders. An empty answer becomes null. */
function useLinkRequest<Answer>(target: Route, body?: object): UseQueryResult<Answer | null> {
  return useQuery({
    queryKey: ['link', target, body],
    queryFn: async () => (await send<Answer | undefined>(target, body)) ?? null,
    retry: false,
    gcTime: 0,
  });
}

export const useInvitationLink = (token: string): UseQueryResult<InvitationOffer | null> =>
  useLinkRequest('POST /api/v1/invitation', { token });

export const useResetLink = ({ uid, token }: LinkParams): UseQueryResult<Pick<Person, 'username'> | null> =>
  useLinkRequest(route`POST /api/v1/reset-password/${uid}/${token}/check`);

export const useVerificationLink = ({ uid, token }: LinkParams): UseQueryResult<null> =>
  useLinkRequest(route`POST /api/v1/verify-email/${uid}/${token}`);
