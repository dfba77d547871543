import type { Parameter, Reading } from '@thrum/domain';
import type { Frame } from '@thrum/protocol';
import { coalesce } from '../lib/async.ts';
import { onFrame } from './live-feed.ts';
import { serverNow, useLive } from './live-store.ts';
import { type TrendWindow, withReadings } from './trend-window.ts';

export const RELOAD_INTERVAL_MS = 2000;
/** A fast sensor fills every frame, and a chart costs far more to draw than a number. */
const REST_BETWEEN_DRAWS_MS = 500;

export interface Series {
  sensor: string;
  parameter: Parameter;
}

export interface TrendState {
  window: TrendWindow | null;
  failed: boolean;
}

export const UNLOADED: TrendState = { window: null, failed: false };

export function needsReload({ snapshot, revised }: Frame, sensor: string): boolean {
  return snapshot || (revised?.includes(sensor) ?? false);
}

export function readingsIn({ samples }: Frame, { sensor, parameter }: Series): Reading[] {
  const readings: Reading[] = [];
  for (const sample of samples) {
    const value = sample.sensor === sensor && !sample.renewed ? sample.values[parameter] : undefined;
    if (value !== undefined) readings.push({ time: sample.time, value });
  }
  return readings;
}

/** Loads a series once and extends it from frames; loads it again only after a failure, or when frames have missed some. */
export function followTrend(
  series: Series,
  fetchWindow: () => Promise<TrendWindow>,
  onChange: (state: TrendState) => void,
): () => void {
  let state = UNLOADED;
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
    const latest = useLive.getState().sensors.get(series.sensor)?.readings.get(series.parameter);
    meanwhile = [];
    try {
      const window = await fetchWindow();
      // A gateway whose clock runs a little fast has a latest reading beyond the end of the range.
      if (latest && latest.time > window.grid.to) meanwhile.push(latest);
      publish({ window: withReadings(window, meanwhile, serverNow()), failed: false });
    } catch {
      publish({ failed: true });
    }
    meanwhile = null;
  }, RELOAD_INTERVAL_MS);

  const unsubscribe = onFrame((frame) => {
    if (needsReload(frame, series.sensor) || (state.failed && !meanwhile)) load();
    const readings = frame.snapshot ? [] : readingsIn(frame, series);
    meanwhile?.push(...readings);
    const window = state.window && withReadings(state.window, readings, frame.now);
    if (window !== state.window) publish({ window });
  });

  load();
  return () => {
    stopped = true;
    unsubscribe();
  };
}
