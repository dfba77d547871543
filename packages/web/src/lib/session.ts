import { type Role, ROLES, type Session, type User } from '@thrum/protocol';
import { create } from 'zustand';
import { readKeptSession, readTabCompany, readTabSession, writeTabSession } from './session-storage.ts';

interface SessionState {
  session: Session | null;
  /** The key of the chosen company. */
  company: string | null;
  /** The user asked to leave, so nothing may renew the session or lead back to the last page. */
  signedOut: boolean;
}

function companyFor({ companies }: User, wanted: string | null): string | null {
  const chosen = companies.length === 1 ? companies[0] : companies.find(({ key }) => key === wanted);
  return chosen?.key ?? null;
}

function remember(session: Session | null, wanted: string | null): Omit<SessionState, 'signedOut'> {
  const company = session && companyFor(session.user, wanted);
  writeTabSession(session, company);
  return { session, company };
}

export const useSession = create<SessionState>(() => ({
  ...remember(readTabSession() ?? readKeptSession(), readTabCompany()),
  signedOut: false,
}));

export function setSession(session: Session | null): void {
  useSession.setState(({ company }) => remember(session, company));
}

export function chooseCompany(key: string): void {
  useSession.setState(({ session }) => remember(session, key));
}

export function useUser(): User | undefined {
  return useSession(({ session }) => session?.user);
}

export function useMembership(): User['companies'][number] | undefined {
  return useSession(({ session, company }) => session?.user.companies.find(({ key }) => key === company));
}

/** Only decides what is offered: the server checks the role again. */
export function reaches(role: Role | undefined, needed: Role): boolean {
  return role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

export function useMayConfigure(): boolean {
  return reaches(useMembership()?.role, 'engineer');
}
