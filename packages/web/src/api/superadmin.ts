import type { UseQueryResult } from '@tanstack/react-query';
import type {
  Client,
  ClientChange,
  IssuedLink,
  ManagedUser,
  NewClient,
  NewUser,
  UserChange,
} from '@thrum/protocol';
import { reloader, request, UNCACHED, useRequest, withReload } from './client.ts';
import { type FormBody, route } from './http.ts';

const change = withReload(reloader('superadmin'));

export const useUsers = (): UseQueryResult<ManagedUser[]> =>
  useRequest('superadmin', 'GET /api/v2/superadmin/users', {
    ...UNCACHED,
    select: ({ users }: { users: ManagedUser[] }) => users,
  });

export const createUser = (body: FormBody<NewUser>): Promise<ManagedUser> =>
  change('POST /api/v2/superadmin/users', body);

export const updateUser = (uuid: string, body: UserChange): Promise<void> =>
  change(route`PATCH /api/v2/superadmin/users/${uuid}`, body);

export const deleteUser = (uuid: string): Promise<void> =>
  change(route`DELETE /api/v2/superadmin/users/${uuid}`);

export const createUserLink = (uuid: string, purpose: 'reset' | 'verification'): Promise<IssuedLink> =>
  request(route`POST /api/v2/superadmin/users/${uuid}/${purpose}-link`);

export const useClients = (): UseQueryResult<Client[]> =>
  useRequest('superadmin', 'GET /api/v2/superadmin/clients', {
    ...UNCACHED,
    select: ({ clients }: { clients: Client[] }) => clients,
  });

export const createClient = (body: FormBody<NewClient>): Promise<Pick<Client, 'uuid' | 'key' | 'name'>> =>
  change('POST /api/v2/superadmin/clients', body);

export const updateClient = (uuid: string, body: FormBody<ClientChange>): Promise<void> =>
  change(route`PATCH /api/v2/superadmin/clients/${uuid}`, body);

export const deleteClient = (uuid: string): Promise<void> =>
  change(route`DELETE /api/v2/superadmin/clients/${uuid}`);
