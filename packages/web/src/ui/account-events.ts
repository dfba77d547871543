import type { AuditEntry } from '@thrum/protocol';

const BY_FIELD = [
  { field: 'request', to: 'asked', name: 'asked' },
  { field: 'request', to: 'withdrawn', name: 'withdrawn' },
  { field: 'request', to: 'declined', name: 'declined' },
  { field: 'link', to: 'reset-password', name: 'resetLink' },
  { field: 'link', to: 'verify-email', name: 'verificationLink' },
  { field: 'email_state', to: 'verified', name: 'verified' },
  { field: 'disabled', to: true, name: 'disabled' },
  { field: 'disabled', to: false, name: 'enabled' },
] as const;

const DELETIONS = [
  { kind: 'member', name: 'removed' },
  { kind: 'invitation', name: 'uninvited' },
  { kind: 'api-key', name: 'revoked' },
] as const;

interface AccountEvent {
  name: (typeof BY_FIELD | typeof DELETIONS)[number]['name'];
  /** The change that the name already tells. */
  field?: string;
}

/** For entries that their verb and kind would tell wrongly: making a reset link changes no password. */
export function accountEventIn({ verb, kind, changes }: AuditEntry): AccountEvent | undefined {
  if (verb === 'delete') return DELETIONS.find((event) => event.kind === kind);
  if (!['member', 'user', 'password'].includes(kind)) return undefined;
  return BY_FIELD.find(({ field, to }) => changes[field]?.to === to);
}
