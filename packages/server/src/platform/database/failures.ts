// Tells a database that may accept a write later from one that never will.
import { codeOf } from '../startup-error.ts';

/**
 * PostgreSQL's classes for bad data, broken constraints, exceeded limits and errors from triggers, and SQLite's like
 * them. 2200H, a sequence that has run out, is left out because it is no fault of the data.
 */
const REFUSED = /^(2[123](?!00H)|54|P0|SQLITE_(CONSTRAINT|TOOBIG|MISMATCH|RANGE))/;

export const isDiskFull = (error: unknown): boolean => /^(53100|SQLITE_FULL|ENOSPC)$/.test(codeOf(error));

export const isForeignKeyViolation = (error: unknown): boolean => codeOf(error) === '23503';

/**
 * Whether the same data would fail in the same way for ever. An unknown error is not taken for one, because to wait
 * for the database loses nothing.
 */
export function isDataRefused(error: unknown): boolean {
  return error instanceof RangeError || error instanceof TypeError || REFUSED.test(codeOf(error));
}
