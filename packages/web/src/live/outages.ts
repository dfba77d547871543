import type { ScreenProfile } from '@thrum/protocol';
import { useEffect, useMemo, useState } from 'react';
import { fetchIntakeStatus } from '../api/public.ts';
import type { LiveState } from './live-state.ts';
import { useLive } from './live-store.ts';

interface BrokerOutage {
  /** These are the names of the lost brokers. The main broker's name is null. */
  names: (string | null)[];
  /** No sensor on this screen reports through a broker that still works. */
  isTotal: boolean;
}

type Brokers = Pick<LiveState, 'trouble' | 'lostBrokers'>;

function isLost(id: string | null, { trouble, lostBrokers }: Brokers): boolean {
  return id === null ? trouble === 'broker' : lostBrokers.includes(id);
}

/** Returns whether the broker that this sensor reports through is unreachable. */
export function hasLostBroker(code: string, state: LiveState): boolean {
  return isLost(state.profiles.get(code)?.broker?.id ?? null, state);
}

function brokersInUse(profiles: Iterable<ScreenProfile>): Map<string | null, string | null> {
  const names = new Map<string | null, string | null>();
  for (const { broker } of profiles) if (broker) names.set(broker.id, broker.name);
  // A plant that has received no reading yet is waiting for the main broker.
  return names.size > 0 ? names : names.set(null, null);
}

/** Returns null unless a sensor on this screen depends on a lost broker. */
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

const POLL_MS = 5000;

type StorageCause = 'disk' | 'database';

/** Polls for the cause while the server cannot store readings. The call needs no session, so a wall can use it too. */
export function useStorageOutage(): StorageCause | null {
  const isStalled = useLive(({ trouble }) => trouble === 'storage');
  const [cause, setCause] = useState<StorageCause | null>(null);
  useEffect(() => {
    if (!isStalled) return;
    let isMounted = true;
    const poll = (): void =>
      void fetchIntakeStatus().then(
        ({ disk_full }) => isMounted && setCause(disk_full ? 'disk' : 'database'),
        () => undefined,
      );
    poll();
    const timer = setInterval(poll, POLL_MS);
    return () => {
      isMounted = false;
      clearInterval(timer);
      setCause(null);
    };
  }, [isStalled]);
  return isStalled ? cause : null;
}
