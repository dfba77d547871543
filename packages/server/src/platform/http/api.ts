import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { preferredLanguage, type Language } from '@thrum/domain';
import type { Role, Success } from '@thrum/protocol';
import type { FastifyBaseLogger, FastifyInstance, FastifyRequest } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';

export type Api = FastifyInstance<
  Server,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Membership {
  companyId: number;
  key: string;
  name: string;
  role: Role;
}

export interface Caller {
  /** This and `userId` are null for an API key. */
  sessionId: number | null;
  userId: number | null;
  apiKeyId: number | null;
  /** As the audit log names them. */
  name: string;
  superadmin: boolean;
  memberships: Membership[];
}

/** Who may call a route: anyone, any signed-in user, a member of the chosen company from this role up, or a superadmin. */
export type Access = 'public' | 'user' | Role | 'superadmin';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** 'viewer' unless a route says otherwise, so that none is open by mistake. */
    access?: Access;
    /** Refuses an API key, whatever its role. */
    personal?: boolean;
  }
  interface FastifyRequest {
    caller: Caller | null;
    membership: Membership | null;
  }
}

export function languageOf({ headers }: Pick<FastifyRequest, 'headers'>): Language {
  return preferredLanguage(headers['accept-language']?.split(',') ?? []);
}

export function bearerOf({ headers }: Pick<FastifyRequest, 'headers'>): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

export function callerOf({ caller }: Pick<FastifyRequest, 'caller'>): Caller {
  if (!caller) throw new Error('A public route has no caller');
  return caller;
}

export function personOf(request: Pick<FastifyRequest, 'caller'>): { userId: number; sessionId: number } {
  const { userId, sessionId } = callerOf(request);
  if (userId === null || sessionId === null) throw new Error('This route is open to API keys');
  return { userId, sessionId };
}

export function membershipOf({ membership }: Pick<FastifyRequest, 'membership'>): Membership {
  if (!membership) throw new Error('This route is not bound to a company');
  return membership;
}

/** Wraps a record in the envelope that the routes under /data/api/v1 answer with. */
export const success = <Data>(data: Data): Success<Data> => ({ status: 'success', data });

/** The web client waits 30 s for an answer. */
const PATIENCE_MS = 25_000;

/** The result of work that a request waits for, or `otherwise` if the work takes too long. The work then carries on. */
export function ifInTime<Result>(work: Promise<Result>, otherwise: Result): Promise<Result> {
  return Promise.race([work, sleep(PATIENCE_MS, otherwise, { ref: false })]);
}
