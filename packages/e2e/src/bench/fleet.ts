import { setTimeout as sleep } from 'node:timers/promises';
import { batchTopic, sensorTopic } from '@thrum/protocol';
import { valuesOf } from './plant.ts';
import { connectRawGateway, type RawGateway } from './raw-gateway.ts';
import { until } from './until.ts';

const COMPANY = 'plant';
const GATEWAYS = 10;
const TICK_MS = 4;
/** Stepping by a prime visits every sensor, and keeps neighbours from reporting together. */
const STRIDE = 7919;

export const VALUES_PER_READING = 3;

function fieldsOf(n: number, time: number): string {
  const { temperature, rms, peak } = valuesOf(n);
  return `"time":${time},"100":${temperature},"101":${rms},"107":${peak}`;
}

/** A fleet is the sensors S0, S1 and so on, behind ten gateways that each have a connection. */
export class Fleet {
  /** Counts the readings that were queued. All of them are acknowledged once `waitForAcks` has resolved. */
  readings = 0;
  readonly #topics: string[];

  private constructor(
    private readonly gateways: RawGateway[],
    readonly sensors: number,
  ) {
    this.#topics = Array.from({ length: sensors }, (_, n) =>
      sensorTopic(COMPANY, `GW-${this.#gatewayOf(n)}`, `S${n}`),
    );
  }

  static async connect(url: string, sensors: number): Promise<Fleet> {
    const gateways = [];
    for (let n = 0; n < GATEWAYS; n++) gateways.push(await connectRawGateway(url, `bench-${n}`));
    return new Fleet(gateways, sensors);
  }

  /** Sends a message for each reading, evenly spaced. Each carries the time at which it was due, however late it goes. */
  async report(perSecond: number, durationMs: number): Promise<number> {
    const start = Date.now();
    const count = Math.round((perSecond * durationMs) / 1000);
    const dueAt = (index: number): number => start + Math.floor((index * 1000) / perSecond);
    for (let index = 0; index < count;) {
      await sleep(TICK_MS);
      for (const now = Date.now(); index < count && dueAt(index) <= now; index++)
        this.#queueReading(index, dueAt(index));
      for (const gateway of this.gateways) gateway.flush();
    }
    return count;
  }

  /** Queues one reading of every sensor, as a message each or in batches of `rows`. */
  queueSecond(timeOf: () => number, rows?: number): void {
    if (!rows) for (let index = 0; index < this.sensors; index++) this.#queueReading(index, timeOf());
    for (let first = 0; rows && first < this.sensors; first += rows) {
      const batch = Array.from(
        { length: rows },
        (_, row) => `{"sensor":"S${first + row}",${fieldsOf(first + row, timeOf())}}`,
      );
      const gateway = this.#gatewayOf(first);
      this.gateways[gateway]?.queue(batchTopic(COMPANY, `GW-${gateway}`), `[${batch.join(',')}]`);
      this.readings += rows;
    }
  }

  /** Sends what is queued as fast as the broker takes it, and waits for the last acknowledgement. */
  async waitForAcks(): Promise<void> {
    for (const gateway of this.gateways) gateway.flush();
    await until('every message is acknowledged', () =>
      this.gateways.every((gateway) => gateway.isAllAcknowledged()),
    );
  }

  /** A broker keeps the order of its queue, so this sensor's reading arrives after all acknowledged ones. */
  async sendMarker(sensor: string): Promise<void> {
    this.gateways[0]?.queue(sensorTopic(COMPANY, 'GW-0', sensor), `{${fieldsOf(0, Date.now())}}`);
    this.readings++;
    await this.waitForAcks();
  }

  end(): void {
    for (const gateway of this.gateways) gateway.end();
  }

  #gatewayOf(sensor: number): number {
    return Math.floor(sensor / (this.sensors / GATEWAYS));
  }

  #queueReading(index: number, time: number): void {
    const n = (index * STRIDE) % this.sensors;
    this.gateways[this.#gatewayOf(n)]?.queue(this.#topics[n] ?? '', `{${fieldsOf(n, time)}}`);
    this.readings++;
  }
}
