import { lookup } from 'node:dns';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import { errorCode } from '../platform/index.ts';
import { addressIn, type AddressGuard } from './address-guard.ts';
import { httpRefusal, PROBLEMS, retryAfterMs, unreachable, type Failure } from './failures.ts';
import { shortLine } from './message.ts';

const TIMEOUT_MS = 10_000;
const READ_CHARACTERS = 16_000;
const EXCERPT_CHARACTERS = 200;

export interface HttpCall {
  url: string;
  headers?: Record<string, string>;
  /** A call with a body is a POST. */
  body?: string;
  /** Any word of these texts or of the URL is removed from the excerpt of the receiver's answer. */
  secretTexts?: string[];
}

class PrivateAddressError extends Error {}

/** The socket connects to exactly what was checked, so a name cannot change its address in between. */
function guardedLookup(admits: AddressGuard): LookupFunction {
  return (host, options, done) =>
    lookup(host, { ...options, all: true }, (error, found) => {
      const admitted = error ? [] : found.filter(({ address }) => admits(address));
      const [first] = admitted;
      if (!first) done(error ?? new PrivateAddressError(), '');
      else if (options.all) done(null, admitted);
      else done(null, first.address, first.family);
    });
}

async function startOfBody(response: IncomingMessage): Promise<string> {
  if (response.headers['content-type']?.includes('html')) return '';
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) {
    text += String(chunk);
    if (text.length > READ_CHARACTERS) break;
  }
  return text;
}

/** A refusal often gives a useful reason, but may also repeat a secret from the request. */
function excerptOf(text: string, secretTexts: string[]): string {
  const secrets = secretTexts
    .flatMap((one) => one.match(/[\w-]{6,}/g) ?? [])
    .sort((a, b) => b.length - a.length);
  return shortLine(
    secrets.reduce((rest, secret) => rest.replaceAll(secret, '…'), text),
    EXCERPT_CHARACTERS,
  );
}

/** Returns null if the receiver accepted the call. No redirect is followed. */
export async function callUrl(
  { url, headers, body, secretTexts = [] }: HttpCall,
  admits: AddressGuard,
  stopping: AbortSignal,
): Promise<Failure | null> {
  const target = new URL(url);
  const address = addressIn(target);
  if (address !== null && !admits(address)) return { problem: PROBLEMS.privateAddress };

  const aborter = new AbortController();
  const abort = (): void => aborter.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  stopping.addEventListener('abort', abort);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = {
        method: body === undefined ? 'GET' : 'POST',
        headers: { 'user-agent': 'Thrum', ...headers },
        agent: false,
        lookup: guardedLookup(admits),
        signal: aborter.signal,
      };
      (target.protocol === 'https:' ? httpsRequest : httpRequest)(target, options, resolve)
        .on('error', reject)
        // A request can close with neither an answer nor an error, as it does after a switch of protocols.
        .on('close', () => reject(new Error('Closed')))
        .end(body);
    });
    const { statusCode = 0 } = response;
    if (statusCode >= 200 && statusCode < 300) return null;
    const text = await startOfBody(response).catch(() => '');
    return {
      problem: httpRefusal(statusCode, excerptOf(text, [url, ...secretTexts])),
      retryAfterMs: retryAfterMs(response.headers, text),
    };
  } catch (error) {
    if (error instanceof PrivateAddressError) return { problem: PROBLEMS.privateAddress };
    return {
      problem: aborter.signal.aborted ? PROBLEMS.noAnswer : unreachable(errorCode(error) || 'EPROTO'),
    };
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', abort);
    abort();
  }
}
