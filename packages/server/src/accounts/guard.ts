import { msg } from '@thrum/domain';
import { ROLES } from '@thrum/protocol';
import type { FastifyRequest } from 'fastify';
import {
  ApiError,
  bearerOf,
  notFound,
  type Api,
  type Caller,
  type Database,
  type Membership,
} from '../platform/index.ts';
import { Sessions, unauthorized } from './sessions.ts';

/** A company that the caller is not in looks the same as one that does not exist. */
export function chooseMembership({ memberships }: Caller, key: string | null | undefined): Membership {
  if (key) {
    const chosen = memberships.find((membership) => membership.key === key);
    if (!chosen) throw notFound('company');
    return chosen;
  }
  const [only, another] = memberships;
  if (!only) throw new ApiError(403, 'no_company', msg('server-errors:access.noCompany'));
  if (another) throw new ApiError(400, 'company_required', msg('server-errors:access.companyNotChosen'));
  return only;
}

export function forbidden(role: string): ApiError {
  return new ApiError(403, 'forbidden', msg('server-errors:access.roleTooLow', { role }));
}

function apiKeyRefused(): ApiError {
  return new ApiError(403, 'forbidden', msg('server-errors:access.notForApiKeys'));
}

/** Refuses an API key on a route or socket that belongs to a user. */
export function requireUser(caller: Caller): Caller {
  if (caller.userId === null) throw apiKeyRefused();
  return caller;
}

const isOpen = ({ routeOptions, is404 }: FastifyRequest): boolean =>
  routeOptions.config.access === 'public' || is404;

async function authorize(request: FastifyRequest, sessions: Sessions): Promise<void> {
  const { access = 'viewer', personal = false } = request.routeOptions.config;
  const token = bearerOf(request);
  if (!token) throw unauthorized();
  const caller = await sessions.authenticate(token);
  request.caller = personal ? requireUser(caller) : caller;
  if (access === 'superadmin' && !caller.superadmin) throw forbidden(access);
  if (access === 'public' || access === 'user' || access === 'superadmin') return;

  request.membership = chooseMembership(caller, request.headers['x-company-key']?.toString());
  if (ROLES.indexOf(request.membership.role) < ROLES.indexOf(access)) throw forbidden(access);
}

/** Enforces each route's `access` before its body is read. */
export function guardRoutes(api: Api, database: Database): void {
  const sessions = new Sessions(database);
  api.decorateRequest('caller', null);
  api.decorateRequest('membership', null);

  api.addHook('onRequest', async (request, reply) => {
    if (isOpen(request)) return;
    void reply.header('cache-control', 'no-store');
    await authorize(request, sessions);
  });
  // Access is checked again after the body, which can take so long to arrive that its sender is removed meanwhile.
  api.addHook('preHandler', async (request) => {
    if (!isOpen(request) && !['GET', 'HEAD'].includes(request.method)) await authorize(request, sessions);
  });
}

// No account route takes an API key, so that a leaked key cannot outlive its revocation.
export const ANYONE = { access: 'public' } as const;
export const ANY_USER = { access: 'user', personal: true } as const;
export const ADMIN = { access: 'admin', personal: true } as const;
export const SUPERADMIN = { access: 'superadmin' } as const;
