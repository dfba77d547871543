import { isDiagnostic, Senders, staleAfterMs, type HeardRow, type Parameter } from '@thrum/domain';
import type { Row } from '../../decode/message.ts';
import type { Sensor } from './plant-state.ts';

const VALUES_KEPT = 48;

/** Who sent a row: a gateway on one broker, and for Sparkplug one edge node of one group. */
export interface Sender {
  site: number;
  gatewayCode: string;
  edgeNode: string;
}

export const keyOf = ({ site, gatewayCode, edgeNode }: Sender): string =>
  `${site}/${gatewayCode}/${edgeNode}`;

export function ownerOf({ site, gateway, edgeNode }: Sensor): Sender {
  return { site, gatewayCode: gateway?.code ?? '', edgeNode };
}

/** What one sensor's own sender has lately reported. Moments are on the monotonic clock. */
export class Hearing {
  /** It is 0 until the sensor has been heard by this process. */
  heardAt = 0;
  /** Until when its own sender counts as still hearing it. */
  heardUntil = 0;
  rows = 0;
  /** Of its last row. */
  onChange: Row['onChange'];
  /** Set once a second sender has used its code. */
  senders: Senders | undefined;
  // Every reading passes through this ring, so it makes no objects.
  readonly #timesAndValues: number[] = [];
  readonly #parameters: Parameter[] = [];
  #next = 0;

  /** Its sender reports only changes, and still stands by the last values. */
  get isVouching(): boolean {
    return this.onChange?.keeper?.vouchesFor(this.onChange.device) ?? false;
  }

  /** Nobody was listening before this node took the sensor up, so its sender gets a full turn to be heard. */
  takeUp({ series, intervalMs }: Sensor, now: number): void {
    const intervals = Array.from(series.values(), (one) => one.intervalMs ?? 0);
    this.heardUntil = now + staleAfterMs(Math.max(intervalMs, ...intervals));
  }

  /** The sensor has moved to the sender that another record stood for. */
  takeOver({ heardAt, heardUntil, onChange }: Hearing): void {
    Object.assign(this, { heardAt, heardUntil, onChange });
  }

  /** `intervalMs` is undefined for a row that says nothing new about the interval. */
  hear({ values, onChange }: Row, time: number, now: number, intervalMs: number | undefined): void {
    this.heardUntil =
      now +
      (intervalMs === undefined && this.heardAt > 0
        ? this.heardUntil - this.heardAt
        : staleAfterMs(intervalMs ?? 0));
    this.heardAt = now;
    this.onChange = onChange;
    this.rows++;
    if (this.senders) return;
    for (const { parameter, value } of values) {
      this.#parameters[this.#next] = parameter;
      this.#timesAndValues[2 * this.#next] = time;
      this.#timesAndValues[2 * this.#next + 1] = value;
      this.#next = (this.#next + 1) % VALUES_KEPT;
    }
  }

  latestRowOf({ series }: Sensor): HeardRow {
    const all = [...series.values()].filter(({ parameter }) => !isDiagnostic(parameter));
    return {
      time: Math.max(0, ...all.map(({ latestTime }) => latestTime)),
      at: this.heardAt,
      values: all.map(({ parameter, latestValue: value }) => ({ parameter, value })),
    };
  }

  /** Begins to compare senders. After a restart, the latest readings are all that is known of the sensor's own. */
  sendersOf(sensor: Sensor): Senders {
    if (this.senders) return this.senders;
    const series = [...sensor.series.values()].filter(({ latestTime }) => latestTime > 0);
    const known = this.#parameters.map((parameter, at) => {
      const [time = 0, value = NaN] = this.#timesAndValues.slice(2 * at);
      return { parameter, time, value };
    });
    for (const { parameter, latestTime: time, latestValue: value } of series)
      if (!this.#parameters.includes(parameter)) known.push({ parameter, time, value });
    const times = [...new Set(known.map(({ time }) => time))].sort((a, b) => a - b);
    const newest = times.at(-1) ?? 0;
    const rows = times.map((time) => ({
      time,
      at: this.heardAt - (newest - time),
      values: known.filter((one) => one.time === time && !isDiagnostic(one.parameter)),
    }));
    const intervals = sensor.intervalPinned
      ? [sensor.intervalMs]
      : series.flatMap((one) => one.intervalMs ?? []);
    const intervalMs = intervals.length > 0 ? Math.min(...intervals) : null;
    return (this.senders = new Senders(keyOf(ownerOf(sensor)), rows, intervalMs));
  }
}
