import { socketAuthSchema } from '@thrum/protocol';
import type { ExtendedError } from 'socket.io';
import { toApiError } from './api-error.ts';

interface Namespace<Data> {
  use(
    check: (
      socket: { handshake: { auth: unknown }; data: Data },
      next: (error?: ExtendedError) => void,
    ) => void,
  ): unknown;
}

/**
 * Lets a socket connect if `authenticate` accepts its token, and keeps the result as the socket's data. A refusal
 * carries the same code as the HTTP error would.
 */
export function authenticateSockets<Data>(
  namespace: Namespace<Data>,
  authenticate: (token: string, companyKey: string | null | undefined) => Promise<Data>,
): void {
  namespace.use((socket, next) => {
    const { token = '', company } = socketAuthSchema.safeParse(socket.handshake.auth).data ?? {};
    authenticate(token, company).then(
      (data) => {
        socket.data = data;
        next();
      },
      (error: unknown) => {
        const { code, message } = toApiError(error);
        next(Object.assign(new Error(message), { data: { code } }));
      },
    );
  });
}
