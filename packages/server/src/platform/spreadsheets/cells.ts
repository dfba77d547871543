import type { Translatable } from '@thrum/domain';
import { ApiError } from '../http/api-error.ts';

/** What a failed formula leaves, such as #N/A. */
export interface FailedCell {
  failure: string;
}

export type Value = string | number | boolean;

export type Cell = Value | Date | FailedCell | null;

export interface Row {
  /** As the file itself counts, from 1. */
  number: number;
  cells: Cell[];
}

export const isBlank = (cell: Cell | undefined): boolean =>
  cell === null || cell === undefined || (typeof cell === 'string' && cell.trim() === '');

export function shownAs(cell: Cell | undefined): string {
  if (cell === null || cell === undefined) return '';
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  return typeof cell === 'object' ? cell.failure : String(cell);
}

/** Pasted text brings no-break and zero-width spaces, which nobody can see or would type in a search. */
export const plainSpaces = (text: string): string =>
  text
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .trim();

/** Text without its letter case, spacing, punctuation and character width. */
export const looseKey = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A for 0, AA for 26. */
export function columnLetter(index: number): string {
  return (
    (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}

export const unreadable = (words: Translatable): ApiError =>
  new ApiError(400, 'unreadable_file', words, { file: words });

export const tooLarge = (words: Translatable): ApiError =>
  new ApiError(413, 'too_large', words, { file: words });
