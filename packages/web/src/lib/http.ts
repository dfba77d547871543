import type { ErrorBody } from '@thrum/protocol';
import i18next from 'i18next';

const TIMEOUT_MS = 30_000;
/** A datasheet may take a while over a plant's Wi-Fi. */
const FILE_TIMEOUT_MS = 300_000;

/** Its message and fields are the server's, in the user's language. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly fields: Record<string, string>;
  /** For an edit conflict, the stored values of the fields that someone else has changed. */
  readonly current: Record<string, unknown>;

  constructor(status: number, body: Partial<ErrorBody> | null) {
    super(body?.error?.message ?? `HTTP ${status}`);
    this.status = status;
    this.code = body?.error?.code ?? '';
    this.fields = body?.error?.fields ?? {};
    this.current = body?.error?.current ?? {};
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

export interface Call {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** FormData goes as multipart, anything else as JSON. */
  body?: object;
  /** The answer is a file, to be given as a Blob. */
  blob?: boolean;
  /** The answer is given as a stream of bytes, as it arrives. */
  stream?: boolean;
  /** Ends the call, in place of a time limit. */
  signal?: AbortSignal;
  token?: string;
  company?: string | null;
}

/** One exchange with the server. Calls made as the signed-in user go through `api`. */
export async function send<T>(
  path: string,
  { method = 'GET', body, blob, stream, signal, token, company }: Call,
): Promise<T> {
  const isForm = body instanceof FormData;
  const headers = new Headers({ 'Accept-Language': i18next.language });
  if (body && !isForm) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (company) headers.set('X-Company-Key', company);

  const response = await fetch(path, {
    method,
    headers,
    signal: signal ?? AbortSignal.timeout(blob || isForm ? FILE_TIMEOUT_MS : TIMEOUT_MS),
    body: isForm ? body : body && JSON.stringify(body),
  });
  if (!response.ok) {
    // A proxy in front of the server answers with a page of its own.
    throw new ApiError(response.status, (await response.json().catch(() => null)) as ErrorBody | null);
  }
  if (response.status === 204) return undefined as T;
  if (stream) return response.body as T;
  return (await (blob ? response.blob() : response.json())) as T;
}
