import type { Role } from '@thrum/protocol';
import type { Generated } from 'kysely';
import type { Flag } from './column-types.ts';

export interface AccountTables {
  users: { id: Generated<number>; uuid: string; username: string; password_hash: string; superadmin: Flag };
  memberships: { user_id: number; company_id: number; role: Role };
  sessions: {
    id: Generated<number>;
    user_id: number;
    token_hash: string;
    token_expires: number;
    refresh_hash: string;
    refresh_expires: number;
  };
}
