import { evaluateSensor, type SensorState } from '@thrum/domain';
import type { Frame, ScreenProfile, Trouble } from '@thrum/protocol';
import type { Concerns } from './concern.ts';
import { NO_READINGS, withSample } from './sensor-state.ts';

export type Link = { status: 'connecting' } | { status: 'live' } | { status: 'lost'; since: number };

export interface LiveState {
  link: Link;
  /** The server's clock is known only after the first frame. */
  hasFrame: boolean;
  trouble: Trouble | null;
  /** These are the ids of the company brokers that Thrum cannot reach. */
  lostBrokers: readonly string[];
  /** This is the server's clock at the last sweep or snapshot. */
  now: number;
  /** Each sensor is evaluated against its profile. */
  profiles: ReadonlyMap<string, ScreenProfile>;
  sensors: ReadonlyMap<string, SensorState>;
  /** This map is replaced only when a concern changes, so that totals do not render again for every value. */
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
 * Evaluates every sensor against new profiles, which were requested at `requestedAt`. A sensor that has left the plant
 * is forgotten, unless it has sent a reading since then, which means that it was discovered again.
 */
export function applyProfiles(
  state: LiveState,
  profiles: LiveState['profiles'],
  { requestedAt, now }: { requestedAt: number; now: number },
): LiveState {
  const evaluatedAt = state.link.status === 'lost' ? Infinity : now;
  const evaluated = new Map<string, SensorState>();
  for (const code of new Set([...profiles.keys(), ...state.sensors.keys()])) {
    const sensor = state.sensors.get(code) ?? NO_READINGS;
    const hasLeft = state.profiles.has(code) && !profiles.has(code) && (sensor.updated ?? 0) <= requestedAt;
    if (!hasLeft) evaluated.set(code, evaluateSensor(sensor, evaluatedAt, profiles.get(code)));
  }
  return withSensors({ ...state, profiles, sensors: new Map(), concerns: new Map() }, evaluated);
}

function withoutReadings({ profiles }: LiveState, now: number): LiveState {
  return applyProfiles({ ...CONNECTING, link: { status: 'live' }, hasFrame: true, now }, profiles, {
    requestedAt: now,
    now,
  });
}

export function applyFrame(before: LiveState, frame: Frame): LiveState {
  const state = frame.snapshot ? withoutReadings(before, frame.now) : before;
  const changed = new Map<string, SensorState>();
  for (const sample of frame.samples) {
    const last = changed.get(sample.sensor) ?? state.sensors.get(sample.sensor) ?? NO_READINGS;
    const updated = { readings: withSample(last.readings, sample) };
    changed.set(sample.sensor, evaluateSensor(updated, frame.now, state.profiles.get(sample.sensor)));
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

/** Without the server no reading is known to be live, so every sensor goes stale at once. */
export function applyLinkLoss(state: LiveState, since: number): LiveState {
  return { ...expire(state, Infinity), link: { status: 'lost', since }, trouble: null, lostBrokers: [] };
}
