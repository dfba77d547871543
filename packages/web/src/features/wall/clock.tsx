import { type ReactElement, useEffect, useState } from 'react';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { serverNow } from '../../live/live-store.ts';

/** The clock shows the server's time in the plant's zone. Its seconds show from afar that the screen has not frozen. */
export function Clock(): ReactElement {
  const timeZone = useTimeZone();
  const [tick, setTick] = useState(() => ({ now: serverNow() }));
  const { now } = tick;
  useEffect(() => {
    const timer = setTimeout(() => setTick({ now: serverNow() }), 1000 - (serverNow() % 1000));
    return () => clearTimeout(timer);
  }, [tick]);
  return (
    <div className="wall-clock">
      <time dateTime={new Date(now).toISOString()}>{formatTime(now, timeZone, 'HH:mm:ss')}</time>
      <p>
        {formatTime(now, timeZone, 'DD-MM-YYYY')} · {timeZone.split('/').at(-1)?.replaceAll('_', ' ')}
      </p>
    </div>
  );
}

/** Counts up once in each interval. With an interval of 0 the count stays at 0. */
export function useIntervalCount(seconds: number): number {
  const [step, setStep] = useState(0);
  useEffect(() => {
    if (seconds === 0) return;
    const timer = setInterval(() => setStep((last) => last + 1), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return seconds === 0 ? 0 : step;
}
