import type { Generated } from 'kysely';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

export const toFlag = (value: boolean): Flag => (value ? 1 : 0);

/** The column is text that holds JSON. */
export type Json = string;

export interface OfCompany {
  id: Generated<number>;
  company_id: number;
}
