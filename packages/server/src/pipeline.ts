// The one way from broker to screen: admit, judge, commit, show. The queue acknowledges after all four.
import { setTimeout as sleep } from 'node:timers/promises';
import { UNASSIGNED_AREA_CODE, type Gateway } from '@thrum/protocol';
import { appendToJournal } from './history/journal.ts';
import { readLatest } from './history/read-latest.ts';
import { Admission } from './ingest/admission.ts';
import { BatchQueue } from './ingest/batch-queue.ts';
import { DeliveryReceipts } from './ingest/delivery-receipts.ts';
import type { Message } from './ingest/message.ts';
import { saveRejections, type Rejection } from './ingest/rejections.ts';
import type { LiveStore } from './live/live-store.ts';
import { Batch } from './monitor/batch.ts';
import { loadPlant, type Company, type Sensor } from './monitor/plant-state.ts';
import { saveDiscoveries } from './monitor/save-discoveries.ts';
import type { Database, Queries } from './platform/database/database.ts';
import { groupBy } from './platform/grouping.ts';
import type { Log } from './platform/log.ts';

const RETRY_MS = 500;
const STALLED_AFTER_MS = 3000;

const areaOf = (sensor: Sensor): string => sensor.gateway?.areaCode ?? UNASSIGNED_AREA_CODE;

export class Pipeline {
  readonly intake = new BatchQueue((messages) => this.#store(messages));
  #companies = new Map<string, Company>();
  readonly #admission = new Admission((key) => this.#companies.get(key));
  readonly #receipts = new DeliveryReceipts();
  #committingSince: number | null = null;
  #closing = false;

  constructor(
    private readonly database: Database,
    private readonly live: LiveStore,
    private readonly log: Log,
  ) {}

  /** Readings are waiting for a database that does not take them. */
  get isStalled(): boolean {
    return this.#committingSince !== null && performance.now() - this.#committingSince > STALLED_AFTER_MS;
  }

  /** Before the first message. */
  async load(): Promise<void> {
    this.#companies = await loadPlant(this.database.read, await readLatest(this.database));
    await this.#receipts.load(this.database.read);
  }

  adoptGateway(companyKey: string, { code, use_arrival_time }: Gateway): void {
    const gateway = this.#companies.get(companyKey)?.gateways.get(code);
    if (!gateway) return;
    gateway.useArrivalTime = use_arrival_time;
    this.live.announce({ kind: 'assets', companyId: gateway.companyId });
  }

  close(): Promise<void> {
    this.#closing = true;
    return this.intake.close();
  }

  async #store(messages: Message[]): Promise<boolean> {
    const batch = new Batch();
    const rejections = messages.flatMap((message) => this.#judge(batch, message) ?? []);
    const saveReceipts = this.#receipts.endBatch();
    const now = Date.now();

    const committed = await this.#commit(async (queries) => {
      await saveDiscoveries(queries, batch);
      const entries = batch.readings.map(({ series, time, value, freshUntil, intervalMs }) => {
        const { companyId, id: sensorId } = series.sensor;
        return { companyId, sensorId, seriesId: series.id, time, value, freshUntil, intervalMs };
      });
      await appendToJournal(queries, entries, now);
      await saveRejections(queries, rejections);
      await saveReceipts(queries);
    });
    if (committed) await this.#show(batch);
    return committed;
  }

  #judge(batch: Batch, message: Message): Rejection | null {
    if (this.#receipts.isRepeat(message)) return null;
    try {
      const { company, report, problems } = this.#admission.admit(message);
      const verdict = company && report && batch.judge(company, report, message);
      if (verdict?.usedArrivalTime) this.#receipts.keep(message);
      if (problems.length === 0 && !verdict?.problems.length) return null;
      return { companyId: company?.id ?? null, message, problems: problems.concat(verdict?.problems ?? []) };
    } catch (error) {
      // Left unacknowledged, it would come back and stop everything behind it.
      this.log.error({ err: error, topic: message.topic }, 'Could not read a message');
      const companyId = this.#companies.get(message.companyKey ?? '')?.id ?? null;
      return {
        companyId,
        message,
        problems: ["Thrum could not read this message. The server's log has the details."],
      };
    }
  }

  /** Tries until the database takes it. Meanwhile nothing is acknowledged, so the senders keep their readings. */
  async #commit(work: (queries: Queries) => Promise<void>): Promise<boolean> {
    this.#committingSince = performance.now();
    for (let failures = 0; ; failures++) {
      try {
        await this.database.write.transaction().execute(work);
        if (failures > 0) this.log.info('Readings are being stored again');
        this.#committingSince = null;
        return true;
      } catch (error) {
        if (failures === 0)
          this.log.error({ err: error }, 'Cannot store readings; none is acknowledged until that works');
        if (this.#closing) return false;
        await sleep(RETRY_MS);
      }
    }
  }

  async #show(batch: Batch): Promise<void> {
    const latest = batch.readings.filter((reading) => reading.isLatest);
    for (const [companyId, readings] of groupBy(latest, ({ series }) => series.sensor.companyId)) {
      const values = readings.map(({ series: { sensor, parameter }, time, value, freshUntil }) => {
        return {
          sensorId: sensor.id,
          code: sensor.code,
          areaCode: areaOf(sensor),
          parameter,
          time,
          value,
          freshUntil,
        };
      });
      await this.live.publish(companyId, values);
    }
    for (const [companyId, backfilled] of groupBy(batch.backfilled, (sensor) => sensor.companyId)) {
      const sensors = backfilled.map((sensor) => ({ code: sensor.code, areaCode: areaOf(sensor) }));
      this.live.announce({ kind: 'backfill', companyId, sensors });
    }
    for (const companyId of batch.reshapedCompanies) this.live.announce({ kind: 'assets', companyId });
  }
}
