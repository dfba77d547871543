import type { Success } from '@thrum/protocol';

export const success = <Data>(data: Data): Success<Data> => ({ status: 'success', data });
