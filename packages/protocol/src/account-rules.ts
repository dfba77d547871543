/** Each role may do everything that the roles before it may. */
export const ROLES = ['viewer', 'operator', 'engineer', 'admin'] as const;

export const MIN_PASSWORD_LENGTH = 8;

/** A page outside any company uses this Socket.IO namespace, which carries only events about the user's account. */
export const ACCOUNT_NAMESPACE = '/account';

/**
 * Returns the first part of a refresh token. That part stays the same through every refresh, and can only be used to
 * end the session.
 */
export const signOutKeyOf = (refreshToken: string): string => refreshToken.replace(/\..*/s, '');
