import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Role } from '@thrum/protocol';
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
  sessionId: number;
  superadmin: boolean;
  memberships: Membership[];
}

/** Who may call a route: anyone, any signed-in user, or a member of the chosen company from this role up. */
export type Access = 'public' | 'user' | Role;

declare module 'fastify' {
  interface FastifyContextConfig {
    /** 'viewer' unless a route says otherwise, so that none is open by mistake. */
    access?: Access;
  }
  interface FastifyRequest {
    caller: Caller | null;
    membership: Membership | null;
  }
}

export function callerOf({ caller }: Pick<FastifyRequest, 'caller'>): Caller {
  if (!caller) throw new Error('A public route has no caller');
  return caller;
}

export function membershipOf({ membership }: Pick<FastifyRequest, 'membership'>): Membership {
  if (!membership) throw new Error('This route is not bound to a company');
  return membership;
}
