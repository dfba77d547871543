// These functions distinguish a write that may succeed later from one that never will.
import { errorCode } from '../startup-error.ts';

/**
 * The codes are PostgreSQL's classes for bad data, broken constraints, exceeded limits and errors from triggers, and
 * SQLite's equivalents. 2200H, a sequence that has run out, is left out because it is no fault of the data.
 */
const REFUSED = /^(2[123](?!00H)|54|P0|SQLITE_(CONSTRAINT|TOOBIG|MISMATCH|RANGE))/;

export const isDiskFull = (error: unknown): boolean => /^(53100|SQLITE_FULL|ENOSPC)$/.test(errorCode(error));

export const isForeignKeyViolation = (error: unknown): boolean => errorCode(error) === '23503';

/**
 * Returns whether the same data would always fail in the same way. An unknown error does not count, because waiting for
 * the database loses nothing.
 */
export function isDataRefused(error: unknown): boolean {
  return error instanceof RangeError || error instanceof TypeError || REFUSED.test(errorCode(error));
}
