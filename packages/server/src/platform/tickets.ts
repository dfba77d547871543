import { createHmac, timingSafeEqual } from 'node:crypto';
import { DAY_MS } from '@thrum/domain';
import { expiryClock } from './clocks/expiry-clock.ts';
import type { Database } from './database/database.ts';
import { Installation } from './database/installation.ts';
import { newSecret } from './secrets.ts';

const LIFE_MS = 60_000;

interface Tickets<Content> {
  issue(content: Content): string;
  /** Returns null for a ticket that is forged or has expired. */
  read(ticket: string): Content | null;
}

/**
 * A ticket is a signed, short-lived permission that fits in a URL. It serves downloads, to which a browser cannot add a
 * token.
 */
export async function createTickets<Content>(database: Database, purpose: string): Promise<Tickets<Content>> {
  const key = await new Installation(database).getOrInsert('ticket key', newSecret(32));
  const sign = (body: string): Buffer => createHmac('sha256', key).update(`${purpose} ${body}`).digest();
  return {
    issue(content) {
      const body = Buffer.from(JSON.stringify([expiryClock.now() + LIFE_MS, content])).toString('base64url');
      return `${body}.${sign(body).toString('base64url')}`;
    },
    read(ticket) {
      const [body = '', signature = ''] = ticket.split('.');
      const [given, right] = [Buffer.from(signature, 'base64url'), sign(body)];
      if (given.length !== right.length || !timingSafeEqual(given, right)) return null;
      const [expires, content] = JSON.parse(Buffer.from(body, 'base64url').toString()) as [number, Content];
      // A ticket that lasts far longer than it should was issued by a clock that was ahead.
      const leftMs = expires - expiryClock.now();
      return leftMs > 0 && leftMs < DAY_MS ? content : null;
    },
  };
}
