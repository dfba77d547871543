import type { AuditEntry, DeviceRecord } from '@thrum/protocol';

export interface Change {
  field: string;
  from: unknown;
  to: unknown;
}

/** The server compares whole records. These fields of them follow from others, and nobody edits them. */
const DERIVED = ['id', 'is_connected', 'datasheets_count', 'mapped', 'parameter', 'status', 'clock'];

const SECRET = '•••';

/** The members that differ between two objects. */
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

/** An entry's changes, with one for each field of the form in which they were made. */
export function changesOf({ kind, changes }: AuditEntry): Change[] {
  return Object.entries(changes).flatMap(([field, { from, to }]): Change[] => {
    if (DERIVED.includes(field)) return [];
    if (field === 'gateway' && kind === 'device') return changesWithin(wifiFields(from), wifiFields(to));
    if (field === 'thresholds') return changesWithin(from as object | null, to as object | null);
    return [{ field, from, to }];
  });
}
