import type { ErrorBody } from '@thrum/protocol';
import { codeOf, reasonOf } from '../startup-error.ts';

/** A refusal that is safe to show to the caller. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fields?: Record<string, string>,
  ) {
    super(message);
  }

  get body(): ErrorBody {
    const { code, message, fields } = this;
    return { error: fields ? { code, message, fields } : { code, message } };
  }
}

export function notFound(what: string): ApiError {
  return new ApiError(404, 'not_found', `No such ${what}.`);
}

/** Network errors, PostgreSQL's classes for lost connections, resources and shutdown, and SQLite's like them. */
const STORAGE_DOWN = /^(E[A-Z_]+$|08|53|57P|SQLITE_(BUSY|FULL|IOERR|CANTOPEN))/;

/** What the caller may know of any error: an unforeseen one keeps its details for the log. */
export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (
    STORAGE_DOWN.test(codeOf(error)) ||
    /Connection terminated|when trying to connect/.test(reasonOf(error))
  ) {
    return new ApiError(503, 'unavailable', 'The database cannot be reached. Try again shortly.');
  }
  return new ApiError(500, 'internal', "Something went wrong. The server's log has the details.");
}
