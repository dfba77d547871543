/** Each may do all that those before it may. */
export const ROLES = ['viewer', 'operator', 'engineer', 'admin'] as const;

export const MIN_PASSWORD_LENGTH = 8;

/** The Socket.IO namespace for a page outside any company, which hears only of its user's account. */
export const ACCOUNT_NAMESPACE = '/account';

/** The first part of a refresh token. It stays the same through every refresh, and can only end its session. */
export const signOutKeyOf = (refreshToken: string): string => refreshToken.replace(/\..*/s, '');
