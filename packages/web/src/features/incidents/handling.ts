import { hasRole, useMembership } from '../../state/session.ts';

export const useMayHandle = (): boolean => hasRole(useMembership()?.role, 'operator');
