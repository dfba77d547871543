import type { AuditEntry, DeviceRecord } from '@thrum/protocol';

export interface Change {
  field: string;
  from: unknown;
  to: unknown;
}

/** The server logs changes to whole records. These fields are derived from others, so they are not shown. */
const DERIVED = ['id', 'is_connected', 'datasheets_count', 'mapped', 'parameter', 'status', 'clock'];

const SECRET = '•••';

/** Lists the properties that differ between two objects. */
export function changesWithin(from: object | null, to: object | null): Change[] {
  const [before, after] = [{ ...from }, { ...to }] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...before, ...after })
    .map((field) => ({ field, from: before[field] ?? null, to: after[field] ?? null }))
    .filter((change) => JSON.stringify(change.from) !== JSON.stringify(change.to));
}

function wifiFields(gateway: unknown): object {
  const wifi = gateway as DeviceRecord['gateway'] | null;
  return { wifi_name: wifi?.wifi_name, wifi_password: wifi?.has_password ? SECRET : null };
}

/** Lists an entry's changes, one for each field of the form in which they were made. */
export function changesOf({ kind, changes }: AuditEntry): Change[] {
  return Object.entries(changes).flatMap(([field, { from, to }]): Change[] => {
    if (DERIVED.includes(field)) return [];
    if (field === 'gateway' && kind === 'device') return changesWithin(wifiFields(from), wifiFields(to));
    if (field === 'thresholds') return changesWithin(from as object | null, to as object | null);
    return [{ field, from, to }];
  });
}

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
  /** The event's name already describes the change to this field, so it gets no line of its own. */
  field?: string;
}

/** Names an entry whose verb and kind would mislead. For example, creating a reset link changes no password. */
export function accountEventIn({ verb, kind, changes }: AuditEntry): AccountEvent | undefined {
  if (verb === 'delete') return DELETIONS.find((event) => event.kind === kind);
  if (!['member', 'user', 'password'].includes(kind)) return undefined;
  return BY_FIELD.find(({ field, to }) => changes[field]?.to === to);
}
