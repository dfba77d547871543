import type { ErrorBody } from '@thrum/protocol';
import { UserError } from '../lib/user-error.ts';

/** The server's answer to a failed request. Its message and field errors are in the user's language. */
export class ApiError extends UserError {
  readonly status: number;
  readonly code: string;
  /** After an edit conflict, this holds the stored values of the fields that someone else has changed. */
  readonly current: Record<string, unknown>;

  constructor(status: number, body: Partial<ErrorBody> | null) {
    super(body?.error?.message ?? `HTTP ${status}`, body?.error?.fields);
    this.status = status;
    this.code = body?.error?.code ?? '';
    this.current = body?.error?.current ?? {};
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** Returns a `catch` handler that turns these statuses into null and rethrows any other error. */
export function nullOnStatus(...statuses: number[]): (error: unknown) => null {
  return (error) => {
    if (hasStatus(error, ...statuses)) return null;
    throw error;
  };
}
