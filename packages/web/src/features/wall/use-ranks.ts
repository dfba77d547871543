import { useEffect, useState } from 'react';
import { onFrame } from '../../live/live-feed.ts';
import { serverNow, useLive } from '../../live/live-store.ts';
import { nextRanks, type Ranks } from './steady-ranks.ts';

const freshRanks = (): Ranks => nextRanks(new Map(), useLive.getState().concerns, serverNow());

export function useRanks(): Ranks {
  const [ranks, setRanks] = useState(freshRanks);
  useEffect(() => {
    const stopFollowing = useLive.subscribe(({ concerns, now }, before) => {
      if (concerns !== before.concerns || now !== before.now)
        setRanks((held) => nextRanks(held, concerns, now));
    });
    // While the connection was down every sensor was stale, so the ranks start afresh with each snapshot.
    const stopResetting = onFrame(({ snapshot }) => snapshot && setRanks(freshRanks()));
    return () => {
      stopFollowing();
      stopResetting();
    };
  }, []);
  return ranks;
}
