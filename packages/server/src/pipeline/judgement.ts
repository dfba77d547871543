// Everything that is decided about readings, from memory alone. What it decides must then be stored.
import type { Trouble } from '@thrum/protocol';
import type { AlarmChange } from '../alarms/alarm-change.ts';
import { AlarmWatch } from '../alarms/alarm-watch.ts';
import type { BrokerStates } from '../alarms/broker-watch.ts';
import { readCompanyRules, type CompanyRules } from '../alarms/company-rules.ts';
import { WorstValues } from '../alarms/worst-values.ts';
import { readLatest } from '../history/read-latest.ts';
import type { Message } from '../decode/message.ts';
import { EarlyWatch } from '../baselines/early-watch.ts';
import { Batch, type Judged } from './state/batch.ts';
import { endFreshness } from './state/end-freshness.ts';
import { Plants, type Refreshed } from './state/plants.ts';
import { readClocks } from '../platform/clock.ts';
import type { Database, Queries } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import { Reception } from './reception.ts';

/** So many readings' series are still in the processor's cache when their alarms are judged. */
const WATCHED_TOGETHER = 200;

/** One commit's worth. */
export interface Decided {
  batch: Batch;
  alarms: AlarmChange[];
  /** The time by which an earlier alarm counts as over. */
  cautiousTime?: number;
  /** What else is stored in the same transaction, in this order. */
  alongside?: ((queries: Queries) => Promise<void>)[];
  /** The messages that were read, and how many readings the batch had after each. */
  sources?: { messages: readonly Message[]; readingCounts: number[] };
  /** For the screens alone. */
  renewals?: Judged[];
}

export class Judgement {
  readonly plants: Plants;
  readonly reception: Reception;
  readonly worst = new WorstValues();
  readonly early = new EarlyWatch(this.worst);
  readonly #alarms = new AlarmWatch(this.worst);
  #held: ReadonlySet<number> = new Set();

  constructor(
    private readonly database: Database,
    log: Log,
    maxSensors: number,
    private readonly brokerStates: () => BrokerStates,
  ) {
    this.plants = new Plants((sensorIds) => readLatest(database, sensorIds));
    this.reception = new Reception(this.plants, log, maxSensors);
  }

  get held(): ReadonlySet<number> {
    return this.#held;
  }

  brokersOf(companyId: number): CompanyRules['brokers'] {
    return this.#alarms.brokersOf(companyId);
  }

  /** Gives every company's id, each of which must then be refreshed. */
  async hold(sites: ReadonlySet<number>): Promise<Set<number>> {
    const { read } = this.database;
    for (const site of sites) if (!this.#held.has(site)) await this.reception.takeUp(read, site);
    this.#held = sites;
    const stored = await read.selectFrom('companies').select('id').execute();
    return new Set([...stored, ...this.plants.companies()].map(({ id }) => id));
  }

  /** Reads a company's records again. */
  async refresh(companyId: number): Promise<Refreshed> {
    const { read } = this.database;
    const refreshed = await this.plants.refresh(read, companyId, this.#held);
    const company = this.plants.companyWithId(companyId);
    this.reception.holds.refresh(companyId, company);
    await this.reception.refresh(read, this.#held);
    const rules = await readCompanyRules(read, companyId, Date.now());
    if (company && rules) {
      this.#alarms.refresh(company, rules, readClocks());
      await this.early.refresh(read, company, rules);
      await this.worst.refresh(read, company);
    } else for (const watch of [this.#alarms, this.early, this.worst]) watch.forget(companyId);
    return refreshed;
  }

  judge(messages: readonly Message[]): Decided {
    const batch = new Batch();
    const now = readClocks();
    const alarms: AlarmChange[] = [];
    const readingCounts: number[] = [];
    let watched = 0;
    const watch = (atLeast: number): void => {
      if (batch.readings.length - watched < atLeast) return;
      const readings = batch.readings.slice(watched);
      watched = batch.readings.length;
      for (const change of this.#alarms.judge(readings, now)) alarms.push(change);
      for (const change of this.early.judge(readings, now.wall)) alarms.push(change);
    };
    const saveReceived = this.reception.receive(batch, messages, () => {
      readingCounts.push(batch.readings.length);
      watch(WATCHED_TOGETHER);
    });
    watch(1);
    const offline = [...batch.changed.gateways].filter(({ status }) => status === 'offline');
    const saveStale = endFreshness(offline, this.plants, this.reception.holds);
    const saveBaselines = this.early.takeUnsaved();
    return {
      batch,
      alarms,
      renewals: this.reception.holds.takeRenewals(now, false),
      alongside: [saveBaselines, saveReceived, saveStale],
      sources: { messages, readingCounts },
    };
  }

  /** What time alone decides. */
  sweep(trouble: Trouble | undefined): Decided {
    const now = readClocks();
    this.reception.sparkplug.askAgain(now.monotonic);
    const renewals = this.reception.holds.takeRenewals(now, true);
    // To the alarms, a value that is still vouched for is as good as a new reading of it.
    const vouched = renewals.flatMap((renewal) =>
      renewal.freshUntil > 0 ? { ...renewal, time: now.wall } : [],
    );
    const heard = this.#alarms.judge(vouched, now);
    const swept = this.#alarms.sweep(this.brokerStates(), trouble === 'storage', now);
    const silent = swept.flatMap(({ gateway, severity }) => (severity && gateway) ?? []);
    const saveStale = endFreshness(silent, this.plants, this.reception.holds);
    return {
      batch: new Batch(),
      alarms: heard.concat(swept, this.worst.sweep(now.monotonic)),
      renewals: renewals.concat(this.reception.holds.takeRenewals(now, false)),
      alongside: [saveStale],
    };
  }
}
