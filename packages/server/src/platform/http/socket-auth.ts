import { socketAuthSchema } from '@thrum/protocol';
import type { ExtendedError } from 'socket.io';
import { toApiError } from './api-error.ts';

interface Entrance<Holder> {
  use(
    check: (
      socket: { handshake: { auth: unknown }; data: Holder },
      next: (error?: ExtendedError) => void,
    ) => void,
  ): unknown;
}

/**
 * Lets a socket connect if `authenticate` accepts its token, and keeps the result as the socket's data. A refusal
 * carries the same code as the HTTP error would.
 */
export function admitSockets<Holder>(
  namespace: Entrance<Holder>,
  admit: (token: string, companyKey: string | null | undefined) => Promise<Holder>,
): void {
  namespace.use((socket, next) => {
    const { token = '', company } = socketAuthSchema.safeParse(socket.handshake.auth).data ?? {};
    admit(token, company).then(
      (holder) => {
        socket.data = holder;
        next();
      },
      (error: unknown) => {
        const { code, message } = toApiError(error);
        next(Object.assign(new Error(message), { data: { code } }));
      },
    );
  });
}
