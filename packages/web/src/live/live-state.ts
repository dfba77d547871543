import type { Frame, ScreenProfile, Trouble } from '@thrum/protocol';
import type { Concerns } from './concern.ts';
import { evaluateSensor, NO_READINGS, type SensorState, withSample } from './sensor-state.ts';

export type Link = { status: 'connecting' } | { status: 'live' } | { status: 'lost'; since: number };

export interface LiveState {
  link: Link;
  /** A frame has come, and with it the server's clock. */
  hasFrame: boolean;
  trouble: Trouble | null;
  /** The ids of the company's own brokers that Thrum cannot reach. */
  lostBrokers: readonly string[];
  /** The server's clock, as of the last sweep or snapshot. */
  now: number;
  /** What each sensor of the plant is judged by. */
  profiles: ReadonlyMap<string, ScreenProfile>;
  sensors: ReadonlyMap<string, SensorState>;
  /** Replaced only when a sensor's concern changes, so that roll-ups rest while values move. */
  concerns: Concerns;
}

export const CONNECTING: LiveState = {
  link: { status: 'connecting' },
  hasFrame: false,
  trouble: null,
  lostBrokers: [],
  now: 0,
  profiles: new Map(),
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

/**
 * Judges every sensor again by the plant's records, which were asked for at `askedAt`. A code that has left is
 * forgotten, unless it has been heard since: then it has been discovered anew.
 */
export function applyProfiles(
  state: LiveState,
  profiles: LiveState['profiles'],
  { askedAt, now }: { askedAt: number; now: number },
): LiveState {
  const judgedAt = state.link.status === 'lost' ? Infinity : now;
  const judged = new Map<string, SensorState>();
  for (const code of new Set([...profiles.keys(), ...state.sensors.keys()])) {
    const sensor = state.sensors.get(code) ?? NO_READINGS;
    const hasLeft = state.profiles.has(code) && !profiles.has(code) && (sensor.updated ?? 0) <= askedAt;
    if (!hasLeft) judged.set(code, evaluateSensor(sensor, judgedAt, profiles.get(code)));
  }
  return withSensors({ ...state, profiles, sensors: new Map(), concerns: new Map() }, judged);
}

function unheard({ profiles }: LiveState, now: number): LiveState {
  return applyProfiles({ ...CONNECTING, link: { status: 'live' }, hasFrame: true, now }, profiles, {
    askedAt: now,
    now,
  });
}

export function applyFrame(before: LiveState, frame: Frame): LiveState {
  const state = frame.snapshot ? unheard(before, frame.now) : before;
  const changed = new Map<string, SensorState>();
  for (const sample of frame.samples) {
    const last = changed.get(sample.sensor) ?? state.sensors.get(sample.sensor) ?? NO_READINGS;
    const heard = { readings: withSample(last.readings, sample) };
    changed.set(sample.sensor, evaluateSensor(heard, frame.now, state.profiles.get(sample.sensor)));
  }
  return {
    ...withSensors(state, changed),
    trouble: frame.trouble ?? null,
    lostBrokers: frame.lost_brokers ?? [],
  };
}

function expire(state: LiveState, now: number): LiveState {
  const changed = new Map<string, SensorState>();
  for (const [code, sensor] of state.sensors) {
    if (Number.isFinite(sensor.expires) && sensor.expires <= now)
      changed.set(code, evaluateSensor(sensor, now, state.profiles.get(code)));
  }
  return withSensors(state, changed);
}

export function applyTime(state: LiveState, now: number): LiveState {
  return { ...expire(state, now), now };
}

/** Without the server nothing is known to be live, however long it was promised to be. */
export function applyLinkLoss(state: LiveState, since: number): LiveState {
  return { ...expire(state, Infinity), link: { status: 'lost', since }, trouble: null, lostBrokers: [] };
}
