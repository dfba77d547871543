import type { IntakeStatus } from '@thrum/protocol';
import { useEffect, useState } from 'react';
import { send } from '../lib/http.ts';
import { useLive } from './live-store.ts';

const ASK_EVERY_MS = 5000;

type StorageCause = 'disk' | 'database';

/** Why the server cannot store readings, once it has said so. Asking needs no sign-in, so a wall can use this too. */
export function useStorageOutage(): StorageCause | null {
  const isStalled = useLive(({ trouble }) => trouble === 'storage');
  const [cause, setCause] = useState<StorageCause | null>(null);
  useEffect(() => {
    if (!isStalled) return;
    let isWanted = true;
    const ask = (): void =>
      void send<IntakeStatus>('/api/v2/public/status', {}).then(
        ({ disk_full }) => isWanted && setCause(disk_full ? 'disk' : 'database'),
        () => undefined,
      );
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
      setCause(null);
    };
  }, [isStalled]);
  return isStalled ? cause : null;
}
