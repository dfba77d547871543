// The wall imports this file, so it must not depend on the session or on the query cache.
import type { ErrorBody } from '@thrum/protocol';
import i18next from 'i18next';
import { timeoutSignal } from '../lib/async.ts';
import type { Values } from '../lib/merge-edits.ts';
import { type SearchValues, toQueryString } from '../lib/text.ts';
import { ApiError } from './errors.ts';

const TIMEOUT_MS = 30_000;
/** A datasheet may take minutes over a plant's Wi-Fi. */
const FILE_TIMEOUT_MS = 300_000;

/** A route is a method and a path, such as 'GET /api/v2/plant'. */
export type Route = `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} ${string}`;

/** Builds a route from a template. A string or a number is escaped, and an object becomes a query string. */
export function route(parts: TemplateStringsArray, ...values: (string | number | SearchValues)[]): Route {
  const escaped = values.map((value) =>
    typeof value === 'object' ? toQueryString(value) : encodeURIComponent(value),
  );
  return String.raw(parts, ...escaped) as Route;
}

/**
 * A form sends a request's fields as text, which the server converts and validates. A function that takes a form's
 * body must send all of it, because `saveEdit` adds the field `expected`.
 */
export type FormBody<Request> = { [Field in keyof Request]?: unknown };

/** Encodes a form that has a picture. `logo` is a new file, null to remove the picture, or anything else to keep it. */
export function toMultipart({ logo, ...values }: Values): FormData {
  const body = new FormData();
  for (const [name, value] of Object.entries(values))
    if (value === null) body.set(name, '');
    else if (value !== undefined) body.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  if (logo === null) body.set('remove_logo', 'true');
  if (logo instanceof File) body.set('logo', logo);
  return body;
}

export interface SendOptions {
  responseType?: 'json' | 'blob' | 'stream';
  /** The signal replaces the default timeout. */
  signal?: AbortSignal;
  token?: string;
  company?: string | null;
}

/** Sends one request. FormData goes as multipart and any other body as JSON. Signed-in calls use `request` instead. */
export async function send<T>(
  target: Route,
  body?: object,
  { responseType = 'json', signal, token, company }: SendOptions = {},
): Promise<T> {
  const [method, path = ''] = target.split(' ');
  const isForm = body instanceof FormData;
  const headers = new Headers({ 'Accept-Language': i18next.language });
  if (body && !isForm) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (company) headers.set('X-Company-Key', company);

  const response = await fetch(path, {
    method,
    headers,
    signal: signal ?? timeoutSignal(responseType === 'blob' || isForm ? FILE_TIMEOUT_MS : TIMEOUT_MS),
    body: isForm ? body : body && JSON.stringify(body),
  });
  if (!response.ok) {
    // A proxy in front of the server may answer with an HTML page instead of JSON.
    throw new ApiError(response.status, (await response.json().catch(() => null)) as ErrorBody | null);
  }
  if (response.status === 204) return undefined as T;
  return (responseType === 'stream' ? response.body : await response[responseType]()) as T;
}
