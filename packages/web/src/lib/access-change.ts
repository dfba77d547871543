import type { Role, User } from '@thrum/protocol';
import { create } from 'zustand';

export type AccessChange =
  | { kind: 'ended' }
  | { kind: 'removed' | 'refused'; company: string }
  | { kind: 'role'; company: string; role: Role };

/** The latest change to the user's access that they have not dismissed. */
export const useAccessChange = create<{ change: AccessChange | null }>(() => ({ change: null }));

type Access = Pick<User, 'companies' | 'join_requests'>;

/** What the user must be told. Being admitted shows by itself. */
export function changeBetween(before: Access, after: Access): AccessChange | null {
  const roleIn = (key: string): Role | undefined => after.companies.find((one) => one.key === key)?.role;
  const changed = before.companies.find(({ key, role }) => roleIn(key) !== role);
  if (changed) {
    const role = roleIn(changed.key);
    return role ? { kind: 'role', company: changed.name, role } : { kind: 'removed', company: changed.name };
  }
  const closed = before.join_requests.find((key) => !after.join_requests.includes(key) && !roleIn(key));
  return closed === undefined ? null : { kind: 'refused', company: closed };
}
