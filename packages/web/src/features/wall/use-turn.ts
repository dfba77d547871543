import { useEffect, useState } from 'react';

/** Counts up once in each interval. With an interval of 0 the count stays at 0. */
export function useTurn(seconds: number): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (seconds === 0) return;
    const timer = setInterval(() => setTurn((last) => last + 1), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return seconds === 0 ? 0 : turn;
}
