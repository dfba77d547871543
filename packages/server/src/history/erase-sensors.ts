import { MINUTE_MS, type Parameter, type Reading } from '@thrum/domain';
import type { Database } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import { Turns } from '../platform/turns.ts';
import { moveThinnedHours } from './move-thinned-hours.ts';
import { seriesIdOf } from './open-series.ts';
import { readReadings } from './read-readings.ts';

const READINGS_PER_STEP = 20_000;
const BUCKETS_PER_STEP = 5000;

/** Stores past readings under a sensor. Storing them twice changes nothing. */
export type Bequeath = (sensorId: number, parameter: Parameter, readings: Reading[]) => Promise<void>;

/**
 * Erases the sensors that are marked for it, in steps small enough to let live readings through, after
 * giving their readings to an heir if they have one. A run that is cut short is finished by the next.
 */
export class SensorEraser {
  readonly #runs = new Turns();
  #stopping = false;
  /** For a run that has failed, or was another node's. */
  readonly #timer = setInterval(() => void this.run(), MINUTE_MS).unref();

  constructor(
    private readonly database: Database,
    private readonly bequeath: Bequeath,
    private readonly log: Log,
  ) {}

  run(): Promise<void> {
    return this.#runs
      .take(() => this.#eraseMarked())
      .catch((error: unknown) => {
        if (!this.#stopping)
          this.log.warn({ err: error }, "Could not erase a sensor's history; it will be tried again");
      });
  }

  stop(): Promise<void> {
    this.#stopping = true;
    clearInterval(this.#timer);
    return this.#runs.finish();
  }

  async #eraseMarked(): Promise<void> {
    const { read, write } = this.database;
    for (const { id, heir_id } of await read
      .selectFrom('sensors')
      .select(['id', 'heir_id'])
      .where('erasing', '=', 1)
      .execute()) {
      for (const series of await read
        .selectFrom('series')
        .select(['id', 'parameter'])
        .where('sensor_id', '=', id)
        .execute()) {
        if (heir_id !== null) await this.#handOver(id, heir_id, series);
        await this.#eraseBuckets(series.id);
      }
      if (heir_id !== null)
        await write.updateTable('notes').set({ sensor_id: heir_id }).where('sensor_id', '=', id).execute();
      await write.deleteFrom('sensors').where('id', '=', id).execute();
    }
  }

  async #handOver(
    sensorId: number,
    heirId: number,
    { id, parameter }: { id: number; parameter: Parameter },
  ): Promise<void> {
    for (let from: number | undefined = 0; from !== undefined;) {
      this.#checkRunning();
      const page = await readReadings(
        this.database,
        { sensorId, parameter, from, to: Number.MAX_SAFE_INTEGER },
        READINGS_PER_STEP,
      );
      await this.bequeath(heirId, parameter, page.readings);
      from = page.next;
    }
    const heir = await seriesIdOf(this.database.read, { sensorId: heirId, parameter });
    while (heir !== undefined && (await moveThinnedHours(this.database, id, heir))) this.#checkRunning();
  }

  async #eraseBuckets(seriesId: number): Promise<void> {
    const { read, write } = this.database;
    for (;;) {
      this.#checkRunning();
      const ofSeries = read.selectFrom('minute_buckets').select('time').where('series_id', '=', seriesId);
      const last = await ofSeries.orderBy('time').limit(1).offset(BUCKETS_PER_STEP).executeTakeFirst();
      // The rest goes with the sensor's own row.
      if (!last) return;
      await write
        .deleteFrom('minute_buckets')
        .where('series_id', '=', seriesId)
        .where('time', '<=', last.time)
        .execute();
    }
  }

  #checkRunning(): void {
    if (this.#stopping) throw new Error('Thrum is stopping');
  }
}
