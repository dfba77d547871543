import type { ScreenProfile } from '@thrum/protocol';
import { useEffect, useMemo, useState } from 'react';
import { fetchIntakeStatus } from '../api/public.ts';
import type { LiveState } from './live-state.ts';
import { useLive } from './live-store.ts';

export interface BrokerOutage {
  /** The names of the lost brokers. The installation's has none. */
  names: (string | null)[];
  /** No sensor on this screen reports through a broker that still works. */
  isTotal: boolean;
}

type Brokers = Pick<LiveState, 'trouble' | 'lostBrokers'>;

function isLost(id: string | null, { trouble, lostBrokers }: Brokers): boolean {
  return id === null ? trouble === 'broker' : lostBrokers.includes(id);
}

/** Whether Thrum cannot reach the broker that this sensor reports through. */
export function hasLostBroker(code: string, state: LiveState): boolean {
  return isLost(state.profiles.get(code)?.broker?.id ?? null, state);
}

function brokersInUse(profiles: Iterable<ScreenProfile>): Map<string | null, string | null> {
  const names = new Map<string | null, string | null>();
  for (const { broker } of profiles) if (broker) names.set(broker.id, broker.name);
  // A plant in which nothing has been heard yet is waiting for the installation's broker.
  return names.size > 0 ? names : names.set(null, null);
}

/** Null unless a sensor on this screen depends on a broker that is lost. */
export function useBrokerOutage(): BrokerOutage | null {
  const profiles = useLive((state) => state.profiles);
  const trouble = useLive((state) => state.trouble);
  const lostBrokers = useLive((state) => state.lostBrokers.join(' '));
  return useMemo(() => {
    if (trouble !== 'broker' && lostBrokers === '') return null;
    const inUse = [...brokersInUse(profiles.values())];
    const lost = inUse.filter(([id]) => isLost(id, { trouble, lostBrokers: lostBrokers.split(' ') }));
    return lost.length > 0
      ? { names: lost.map(([, name]) => name), isTotal: lost.length === inUse.length }
      : null;
  }, [profiles, trouble, lostBrokers]);
}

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
      void fetchIntakeStatus().then(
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
