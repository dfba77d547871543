// The one way from broker to screen: admit, judge (alarms too), commit, show. The queue acknowledges after all four.
import type { Parameter, Reading } from '@thrum/domain';
import type { Trouble } from '@thrum/protocol';
import type { AlarmChange } from './alarms/alarm-change.ts';
import { AlarmWatch } from './alarms/alarm-watch.ts';
import { closeOrphanedAlarms } from './alarms/close-alarms.ts';
import { readCompanyRules } from './alarms/company-rules.ts';
import { saveAlarmChanges } from './alarms/save-changes.ts';
import { appendToJournal } from './history/journal.ts';
import { readLatest } from './history/read-latest.ts';
import { BatchQueue } from './ingest/batch-queue.ts';
import type { Reader } from './ingest/decode-message.ts';
import type { Broker, Message } from './ingest/message.ts';
import { EarlyWatch } from './insight/early-watch.ts';
import type { LiveStore } from './live/live-store.ts';
import { showNews, type Address } from './live/show-news.ts';
import { Batch, type Judged } from './monitor/batch.ts';
import type { Holds } from './monitor/holds.ts';
import { areaOf, type Sensor } from './monitor/plant-state.ts';
import { Plants } from './monitor/plants.ts';
import { saveDiscoveries } from './monitor/save-discoveries.ts';
import { queueNotices } from './notify/queue-notices.ts';
import type { Database, Queries } from './platform/database/database.ts';
import { Persistence } from './platform/database/persistence.ts';
import { storageDown } from './platform/http/api-error.ts';
import type { Log } from './platform/log.ts';
import { Reception } from './reception.ts';

const SWEEP_MS = 1000;

const addressOf = (sensor: Sensor): Address => ({
  id: sensor.id,
  companyId: sensor.companyId,
  code: sensor.code,
  areaCode: areaOf(sensor),
});

export class Pipeline {
  readonly intake = new BatchQueue((messages) => this.#inTurn(() => this.#store(messages)));
  readonly early = new EarlyWatch();
  readonly #plants = new Plants();
  readonly #reception: Reception;
  readonly #alarms = new AlarmWatch();
  readonly #persistence: Persistence;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #sweeper: NodeJS.Timeout | undefined;
  #savingNotes: Promise<void> | null = null;
  #readings = 0;

  constructor(
    private readonly database: Database,
    private readonly live: LiveStore,
    private readonly log: Log,
    maxSensors: number,
  ) {
    this.#persistence = new Persistence(log);
    this.#reception = new Reception(this.#plants, log, maxSensors);
  }

  /** Since the start. */
  get counts(): { messages: number; readings: number } {
    return { messages: this.#reception.messages, readings: this.#readings };
  }

  /** What decoding needs to know of a company. */
  readerOf(companyId: number): Reader | undefined {
    return this.#plants.companyWithId(companyId);
  }

  /** Readings are waiting for a database that does not take them. */
  get isStalled(): boolean {
    return this.#persistence.isStalled;
  }

  /** Before the first message. */
  async load(): Promise<void> {
    await this.#plants.load(this.database.read, await readLatest(this.database));
    await this.#reception.load(this.database.read);
    await this.early.load(this.database.read);
    for (const { id } of this.#plants.companies()) await this.#refreshAlarms(id);
  }

  /** The way to publish to a gateway. */
  talkThrough(send: Broker['send']): void {
    this.#reception.send = send;
  }

  /** From now on, what time alone decides takes its turn between batches. */
  startSweeping(trouble: () => Trouble | undefined): void {
    let isDue = false;
    const sweep = async (): Promise<void> => {
      isDue = false;
      const now = Date.now();
      this.#reception.sparkplug.askAgain(now);
      const renewals = this.#reception.holds.takeRenewals(now, true);
      // To the alarms, a value that is still vouched for is as good as a new reading of it.
      const vouched = renewals.flatMap((renewal) =>
        renewal.freshUntil > 0 ? { ...renewal, time: now } : [],
      );
      const changes = this.#alarms.judge(vouched, now).concat(this.#alarms.sweep(trouble(), now));
      if (changes.length > 0) await this.#commit(new Batch(), changes);
      await this.#show(renewals);
      this.#savingNotes ??= this.#saveNotes().finally(() => (this.#savingNotes = null));
    };
    const queueSweep = (): void => {
      if (!isDue)
        this.#inTurn(sweep).catch((error: unknown) =>
          this.log.error({ err: error }, 'Could not look for silent sensors'),
        );
      isDue = true;
    };
    // The first sweep marks when Thrum began to listen, so it must come before any reading.
    queueSweep();
    this.#sweeper = setInterval(queueSweep, SWEEP_MS);
  }

  /** Changes a company's records between two batches, so that no batch is judged by records that are gone. */
  async change<Result>(companyId: number, work: (queries: Queries) => Promise<Result>): Promise<Result> {
    if (this.isStalled) throw storageDown();
    return new Promise((resolve) => {
      void this.#inTurn(async () => {
        const outcome = this.database.write.transaction().execute(async (queries) => {
          const result = await work(queries);
          await closeOrphanedAlarms(queries, companyId, Date.now());
          return result;
        });
        // After a failure too: the commit may have gone through unheard. If the database is away, the
        // caller hears of that now, while ingest waits for the refresh.
        await outcome.catch(() => resolve(outcome));
        await this.#persistence.insistOn(() => this.#refresh(companyId));
        resolve(outcome);
      });
    });
  }

  /** Stores readings that are known not to be live. They raise no alarm. */
  storePast(sensorId: number, parameter: Parameter, readings: Reading[]): Promise<void> {
    return this.#inTurn(async () => {
      const batch = new Batch();
      const sensor = this.#plants.sensor(sensorId);
      if (sensor) batch.addPast(sensor, parameter, readings);
      if (!(await this.#commit(batch, []))) throw storageDown();
    });
  }

  /** Lets `work` add past readings or teach early warning between two batches, and stores that. Nothing is judged. */
  amendPast<Result>(
    work: (batch: Batch, sensorOf: Plants['sensor'], holds: Holds) => Result,
  ): Promise<Result> {
    return this.#inTurn(async () => {
      if (this.isStalled) throw storageDown();
      const batch = new Batch();
      const result = work(batch, (id) => this.#plants.sensor(id), this.#reception.holds);
      if (!(await this.#commit(batch, [], this.early.takeUnsaved()))) throw storageDown();
      return result;
    });
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#persistence.giveUp();
    await this.intake.close();
    await this.#lastTurn;
    if (this.isStalled) return;
    await this.#savingNotes;
    await this.#saveNotes();
    // Failing that, early warning carries on from what it stored within the last hour.
    await this.database.write
      .transaction()
      .execute(this.early.takeUnsaved(true))
      .catch((error: unknown) => this.log.warn({ err: error }, 'Could not store the baselines'));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  async #store(messages: Message[]): Promise<boolean> {
    const batch = new Batch();
    const saveReceived = this.#reception.receive(batch, messages);
    const changes = [this.#alarms, this.early].flatMap((watch) => watch.judge(batch.readings, Date.now()));
    const saveBaselines = this.early.takeUnsaved();
    const isStored = await this.#commit(batch, changes, async (queries) => {
      await saveBaselines(queries);
      await saveReceived(queries);
    });
    if (isStored) await this.#show(this.#reception.holds.takeRenewals(Date.now(), false));
    return isStored;
  }

  /** Beside the batches, which need not wait for it. */
  async #saveNotes(): Promise<void> {
    for (const save of this.#reception.takeNotes())
      await this.database.write
        .transaction()
        .execute(save)
        .catch((error: unknown) => this.log.debug({ err: error }, 'Could not store a note of traffic'));
  }

  async #commit(
    batch: Batch,
    alarmChanges: AlarmChange[],
    alongside?: (queries: Queries) => Promise<void>,
  ): Promise<boolean> {
    const now = Date.now();
    const save = async (queries: Queries): Promise<void> => {
      await saveDiscoveries(queries, batch);
      const entries = batch.readings.map(({ series, time, value, freshUntil, intervalMs }) => {
        const { companyId, id: sensorId } = series.sensor;
        return { companyId, sensorId, seriesId: series.id, time, value, freshUntil, intervalMs };
      });
      await appendToJournal(queries, entries, now);
      await queueNotices(queries, await saveAlarmChanges(queries, alarmChanges, now), now);
      await alongside?.(queries);
    };
    if (!(await this.#persistence.insistOn(() => this.database.write.transaction().execute(save))))
      return false;

    this.#readings += batch.readings.length;
    await this.#show(batch.readings, batch);
    for (const companyId of new Set(alarmChanges.map((change) => change.companyId)))
      this.live.announce({ kind: 'alarms', whose: { companyId } });
    return true;
  }

  #show(readings: readonly Judged[], batch?: Batch): Promise<void> {
    return showNews(this.live, {
      latest: readings
        .filter((reading) => reading.isLatest)
        .map(({ series: { sensor, parameter }, time, value, freshUntil, renewed }) => {
          return { sensor: addressOf(sensor), parameter, time, value, freshUntil, renewed };
        }),
      backfilled: Array.from(batch?.backfilled ?? [], addressOf),
      reshapedCompanies: batch?.reshapedCompanies ?? [],
    });
  }

  /** A sensor with a new code or area has its latest values sent again, for the screens that now want it. */
  async #refresh(companyId: number): Promise<void> {
    const sensors = await this.#plants.refresh(this.database.read, companyId);
    this.#reception.holds.refresh(companyId, this.#plants.companyWithId(companyId));
    await this.#reception.refresh(this.database.read);
    await this.#refreshAlarms(companyId);
    const addresses = new Map(sensors.map((sensor) => [sensor.id, addressOf(sensor)]));
    const latest = (await this.live.latest([...addresses.keys()])).flatMap((reading) => {
      const sensor = addresses.get(reading.sensorId);
      return sensor ? { ...reading, sensor } : [];
    });
    await showNews(this.live, { latest, backfilled: [], reshapedCompanies: [companyId] });
    this.live.announce({ kind: 'alarms', whose: { companyId } });
  }

  async #refreshAlarms(companyId: number): Promise<void> {
    const company = this.#plants.companyWithId(companyId);
    const rules = await readCompanyRules(this.database.read, companyId, Date.now());
    if (company && rules) {
      this.#alarms.refresh(company, rules, Date.now());
      await this.early.refresh(this.database.read, company, rules);
    } else for (const watch of [this.#alarms, this.early]) watch.forget(companyId);
  }
}
