import { useEffect, useMemo, useState } from 'react';
import { fetchSortKeys } from '../../live/company-feed.ts';
import { useLive } from '../../live/live-store.ts';
import type { Sensor } from '../../state/plant.ts';
import { serverKeyOf, type Sort, type SortBasis, sortSensors } from './table-order.ts';

interface SortedSensors {
  /** The rows are null until the server has first answered. */
  rows: Sensor[] | null;
  /** The rows are in this order. It is the previous one until the numbers for the wanted one have come. */
  applied: Sort | undefined;
  sortAgain: () => void;
}

const basisNow = (numbers: Iterable<[string, number]> = []): SortBasis => ({
  concerns: useLive.getState().concerns,
  numbers: new Map(numbers),
});

/** Rows are sorted by the values of one moment, so that none moves away under the pointer. */
export function useSortedSensors(sensors: Sensor[], { column, descending }: Sort): SortedSensors {
  const [sorted, setSorted] = useState(() =>
    serverKeyOf(column) ? null : { sort: { column, descending }, basis: basisNow() },
  );
  const [round, setRound] = useState(0);
  const wanted = `${column} ${descending} ${round}`;
  const [done, setDone] = useState(sorted && wanted);
  const isLinked = useLive(({ link }) => link.status === 'live');

  // A request that fails is made again when the link is back.
  useEffect(() => {
    if (done === wanted) return;
    let isWanted = true;
    const key = serverKeyOf(column);
    void (key ? fetchSortKeys(key) : Promise.resolve([])).then((numbers) => {
      if (!isWanted || !numbers) return;
      setSorted({ sort: { column, descending }, basis: basisNow(numbers) });
      setDone(wanted);
    });
    return () => {
      isWanted = false;
    };
  }, [column, descending, wanted, done, isLinked]);

  const rows = useMemo(() => sorted && sortSensors(sensors, sorted.sort, sorted.basis), [sensors, sorted]);
  return { rows, applied: sorted?.sort, sortAgain: () => setRound(round + 1) };
}
