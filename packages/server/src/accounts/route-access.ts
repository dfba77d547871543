// No account route takes an API key, so that a leaked key cannot outlive its revocation.
export const ANYONE = { access: 'public' } as const;
export const ANY_USER = { access: 'user', personal: true } as const;
export const ADMIN = { access: 'admin', personal: true } as const;
export const SUPERADMIN = { access: 'superadmin' } as const;
