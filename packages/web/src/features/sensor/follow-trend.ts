import type { Parameter, Reading } from '@thrum/domain';
import type { Frame } from '@thrum/protocol';
import { coalesce } from '../../lib/coalesce.ts';
import { onFrame } from '../../live/live-feed.ts';
import { useLive } from '../../live/live-store.ts';
import { serverNow } from '../../live/server-clock.ts';
import { fetchTrend } from './series-api.ts';
import { openWindow, TREND_POINTS, type TrendWindow, withReadings } from './trend-window.ts';

export const REST_BETWEEN_LOADS_MS = 2000;
/** A fast sensor fills every frame, and a chart costs far more to draw than a number. */
const REST_BETWEEN_DRAWS_MS = 500;

export interface Series {
  sensor: string;
  parameter: Parameter;
  spanMs: number;
}

export interface TrendState {
  window: TrendWindow | null;
  failed: boolean;
}

async function fetchWindow({ sensor, parameter, spanMs }: Series): Promise<TrendWindow> {
  const to = serverNow();
  const from = to - spanMs;
  const points = await fetchTrend({ sensor, parameter, from, to }, TREND_POINTS);
  const window = openWindow(from, to, points);

  // A gateway whose clock runs a little fast has a latest reading beyond the end of the range.
  const latest = useLive.getState().sensors.get(sensor)?.readings.get(parameter);
  return latest && latest.time > to ? withReadings(window, [latest], to) : window;
}

export function missesReadings({ snapshot, revised }: Frame, sensor: string): boolean {
  return snapshot || (revised?.includes(sensor) ?? false);
}

export function readingsIn({ samples }: Frame, { sensor, parameter }: Omit<Series, 'spanMs'>): Reading[] {
  return samples.flatMap((sample) => {
    const value = sample.sensor === sensor ? sample.values[parameter] : undefined;
    return value === undefined ? [] : { time: sample.time, value };
  });
}

/** Loads a series once and extends it from frames; loads it again only when frames are known to have missed some. */
export function followTrend(series: Series, onChange: (state: TrendState) => void): () => void {
  let state: TrendState = { window: null, failed: false };
  /** What arrives while history is on its way, and may be too new to be in it. */
  let meanwhile: Reading[] | null = null;
  let stopped = false;

  const announce = coalesce(() => {
    if (!stopped) onChange(state);
  }, REST_BETWEEN_DRAWS_MS);

  function publish(change: Partial<TrendState>): void {
    state = { ...state, ...change };
    announce();
  }

  const load = coalesce(async () => {
    if (stopped) return;
    meanwhile = [];
    try {
      const window = await fetchWindow(series);
      publish({ window: withReadings(window, meanwhile, serverNow()), failed: false });
    } catch {
      publish({ failed: true });
    }
    meanwhile = null;
  }, REST_BETWEEN_LOADS_MS);

  const unsubscribe = onFrame((frame) => {
    if (missesReadings(frame, series.sensor)) load();
    const readings = frame.snapshot ? [] : readingsIn(frame, series);
    if (readings.length === 0) return;
    meanwhile?.push(...readings);
    if (state.window) publish({ window: withReadings(state.window, readings, frame.now) });
  });

  load();
  return () => {
    stopped = true;
    unsubscribe();
  };
}
