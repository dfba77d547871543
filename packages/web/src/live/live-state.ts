import type { Frame, Trouble } from '@thrum/protocol';
import type { Concerns } from './concern.ts';
import { judgeSensor, NEVER_HEARD, type SensorState, withSample } from './sensor-state.ts';

export type Link = { status: 'connecting' } | { status: 'live' } | { status: 'lost'; since: number };

export interface LiveState {
  link: Link;
  trouble: Trouble | null;
  /** The server's clock, as of the last sweep or snapshot. */
  now: number;
  sensors: ReadonlyMap<string, SensorState>;
  /** Replaced only when a sensor's concern changes, so that roll-ups rest while values move. */
  concerns: Concerns;
}

export const CONNECTING: LiveState = {
  link: { status: 'connecting' },
  trouble: null,
  now: 0,
  sensors: new Map(),
  concerns: new Map(),
};

function withSensors(state: LiveState, changed: ReadonlyMap<string, SensorState>): LiveState {
  if (changed.size === 0) return state;
  const sensors = new Map(state.sensors);
  let concerns;
  for (const [code, sensor] of changed) {
    sensors.set(code, sensor);
    if (state.concerns.get(code) === sensor.concern) continue;
    concerns ??= new Map(state.concerns);
    concerns.set(code, sensor.concern);
  }
  return { ...state, sensors, concerns: concerns ?? state.concerns };
}

export function afterFrame(before: LiveState, frame: Frame): LiveState {
  const state: LiveState = frame.snapshot
    ? { ...CONNECTING, link: { status: 'live' }, now: frame.now }
    : before;
  const changed = new Map<string, SensorState>();
  for (const sample of frame.samples) {
    const { readings } = changed.get(sample.sensor) ?? state.sensors.get(sample.sensor) ?? NEVER_HEARD;
    changed.set(sample.sensor, judgeSensor(withSample(readings, sample), frame.now));
  }
  return { ...withSensors(state, changed), trouble: frame.trouble ?? null };
}

function expire(state: LiveState, now: number): LiveState {
  const changed = new Map<string, SensorState>();
  for (const [code, sensor] of state.sensors) {
    if (sensor.fresh && sensor.expires <= now) changed.set(code, judgeSensor(sensor.readings, now));
  }
  return withSensors(state, changed);
}

export function afterSweep(state: LiveState, now: number): LiveState {
  return { ...expire(state, now), now };
}

/** Without the server nothing is known to be live, however long it was promised to be. */
export function afterLoss(state: LiveState, since: number): LiveState {
  return { ...expire(state, Infinity), link: { status: 'lost', since }, trouble: null };
}
