import type { ErrorBody } from '@thrum/protocol';

const TIMEOUT_MS = 30_000;

export class ApiError extends Error {
  readonly status: number;
  readonly fields: Record<string, string>;

  constructor(status: number, body: Partial<ErrorBody> | null) {
    super(body?.error?.message ?? `HTTP ${status}`);
    this.status = status;
    this.fields = body?.error?.fields ?? {};
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

export interface Call {
  method?: 'GET' | 'POST';
  body?: object;
  token?: string;
  company?: string | null;
}

/** One exchange with the server. Calls made as the signed-in user go through `api`. */
export async function send<T>(path: string, { method = 'GET', body, token, company }: Call): Promise<T> {
  const headers = new Headers();
  if (body) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (company) headers.set('X-Company-Key', company);

  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(path, { method, headers, signal, body: body && JSON.stringify(body) });
  if (!response.ok) {
    // A proxy in front of the server answers with a page of its own.
    throw new ApiError(response.status, (await response.json().catch(() => null)) as ErrorBody | null);
  }
  return (response.status === 204 ? undefined : await response.json()) as T;
}
