import { AlarmEvaluator, readAlarmRules, WorstValues } from '../alarms/index.ts';
import { EarlyWarningEvaluator } from '../baselines/index.ts';
import { Decoder } from '../decode/index.ts';
import { readStoredSeries, restoreSeries } from '../history/index.ts';
import { DeliveryReceipts } from '../mqtt/index.ts';
import {
  buildCompany,
  byId,
  GatewayTraffic,
  Plants,
  readCompanyRows,
  ReportByException,
  expectOwnerToReport,
  type Sensor,
} from '../plant/index.ts';
import { monotonicNow, readClocks, type Database, type Log } from '../platform/index.ts';
import { changedCompanyIds, type Batch } from './batch.ts';

export interface Reloaded {
  /** Screens now find these sensors under another code or area. */
  readdressed: Sensor[];
  /** This node has just begun to evaluate these sensors. */
  adopted: Sensor[];
}

const addressOf = (sensor: Sensor): string | null =>
  sensor.removed ? null : `${sensor.area.code}/${sensor.code}`;

/** Holds everything that the stages keep between batches, and loads it from the database. */
export class Memory {
  readonly plants = new Plants();
  readonly decoder: Decoder;
  readonly reportByException = new ReportByException();
  readonly receipts = new DeliveryReceipts();
  readonly traffic = new GatewayTraffic();
  readonly worstValues = new WorstValues();
  readonly alarms = new AlarmEvaluator(this.worstValues);
  readonly earlyWarning = new EarlyWarningEvaluator(this.worstValues);
  /** A batch has changed the records of these companies. The cluster tells the other nodes, and empties the set. */
  readonly changedCompanyIds = new Set<number>();
  /** The next sweep reloads these companies. */
  readonly companiesToReload = new Set<number | 'all'>();
  #loadedBrokerIds: ReadonlySet<number> = new Set();

  constructor(
    readonly database: Database,
    readonly log: Log,
    /** A company may have this many sensors, and as many gateways. */
    readonly maxSensors: number,
  ) {
    this.decoder = new Decoder(this.plants, log);
  }

  /** The series of the sensors on these brokers are in memory. */
  get loadedBrokerIds(): ReadonlySet<number> {
    return this.#loadedBrokerIds;
  }

  noteStored(batch: Batch): void {
    for (const companyId of changedCompanyIds(batch)) this.changedCompanyIds.add(companyId);
    // A changed sensor that is not local has just moved here from another node's broker, so its series must be loaded.
    for (const sensor of batch.changedSensors)
      if (!sensor.isLocal) this.companiesToReload.add(sensor.companyId);
  }

  /** Chooses the brokers whose sensors are kept in memory. Every company that it returns must then be reloaded. */
  async chooseBrokers(brokerIds: ReadonlySet<number>): Promise<Set<number>> {
    const { read } = this.database;
    for (const id of brokerIds) if (!this.#loadedBrokerIds.has(id)) await this.receipts.load(read, id);
    this.#loadedBrokerIds = brokerIds;
    const stored = await read.selectFrom('companies').select('id').execute();
    return new Set([...stored, ...this.plants.companies()].map(({ id }) => id));
  }

  /** Reads a company's records again, and keeps what has been learned about its gateways and series. */
  async reload(companyId: number): Promise<Reloaded> {
    const { read } = this.database;
    const reloaded = await this.#reloadModel(companyId);
    const company = this.plants.company(companyId);
    this.reportByException.reload(companyId, company);
    for (const interruption of await this.decoder.reload(read, this.#loadedBrokerIds))
      this.reportByException.interrupt(interruption);

    if (company) {
      const rules = await readAlarmRules(read, company, Date.now());
      this.alarms.reload(company, rules, readClocks());
      await this.earlyWarning.reload(read, company, rules);
      await this.worstValues.reload(read, company);
    } else for (const part of [this.alarms, this.earlyWarning, this.worstValues]) part.forget(companyId);
    return reloaded;
  }

  async #reloadModel(companyId: number): Promise<Reloaded> {
    const previous = this.plants.company(companyId);
    const previousSensors = byId(previous?.sensors.values());
    const rows = await readCompanyRows(this.database.read, companyId);
    const adoptedIds = (rows?.sensors ?? [])
      .filter(({ id, site }) => this.#loadedBrokerIds.has(site) && !previousSensors.get(id)?.isLocal)
      .map(({ id }) => id);
    const storedSeries = await readStoredSeries(this.database, adoptedIds);

    // Nothing is changed before the last query has answered, so that a failure can be retried.
    const addresses = new Map(Array.from(previousSensors.values(), (sensor) => [sensor, addressOf(sensor)]));
    const company = rows ? buildCompany(rows, previous) : undefined;
    this.plants.replace(companyId, company);
    const sensors = byId(company?.sensors.values());
    for (const sensor of sensors.values()) {
      sensor.isLocal = this.#loadedBrokerIds.has(sensor.brokerId);
      if (!sensor.isLocal) sensor.series.clear();
    }
    for (const stored of storedSeries) {
      const sensor = sensors.get(stored.sensorId);
      if (sensor) restoreSeries(sensor, stored);
    }
    const adopted = adoptedIds.flatMap((id) => sensors.get(id) ?? []);
    for (const sensor of adopted) expectOwnerToReport(sensor, monotonicNow());
    const isReaddressed = (sensor: Sensor): boolean =>
      !sensor.removed && addresses.has(sensor) && addresses.get(sensor) !== addressOf(sensor);
    return { adopted, readdressed: [...sensors.values()].filter(isReaddressed) };
  }
}
