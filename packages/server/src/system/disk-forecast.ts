import {
  DAY_MS,
  daysOfFreeSpace,
  DISK_SAMPLES_KEPT,
  HOUR_MS,
  measuredLossPerDay,
  TIERS,
} from '@thrum/domain';
import type { StorageReport } from '@thrum/protocol';
import {
  monotonicNow,
  readInstallationJson,
  saveInstallationJson,
  type Database,
} from '../platform/index.ts';

const NAME = 'free room';

interface Samples {
  /** The samples were taken under this retention, and say nothing about growth under another. */
  under: string;
  hourlyFree: number[];
}

function scaleGrowth(report: StorageReport, share: number): StorageReport {
  const tiers = { ...report.tiers };
  for (const tier of TIERS)
    tiers[tier] = { ...tiers[tier], bytes_per_day: tiers[tier].bytes_per_day * share };
  return { ...report, tiers };
}

/** The forecast measures how fast the disk fills, and estimates how many days of room are left. */
export class DiskForecast {
  #hour = { start: monotonicNow(), maxFree: 0 };
  #last = { at: monotonicNow(), readings: 0 };

  constructor(private readonly database: Database) {}

  /**
   * `readings` counts the readings that this node has stored since its start. After a burst, sensors have learned
   * intervals that they do not keep up, so an alarm is raised only by the rate at which readings really come. That rate
   * does not clear an alarm, since a pause of the plant frees nothing.
   */
  async daysLeft(report: StorageReport, readings: number, isAlarmed: boolean): Promise<number | null> {
    const now = monotonicNow();
    const readingsPerDay = ((readings - this.#last.readings) * DAY_MS) / Math.max(1, now - this.#last.at);
    this.#last = { at: now, readings };
    const { free_bytes, retention, readings_per_day } = report;
    if (free_bytes === null) return null;

    const share = isAlarmed ? 1 : Math.min(1, readingsPerDay / Math.max(1, readings_per_day));
    const hourlyFree = await this.#sample(free_bytes, JSON.stringify(retention), now);
    return daysOfFreeSpace(scaleGrowth(report, share), retention, free_bytes, measuredLossPerDay(hourlyFree));
  }

  /** Each hour's sample is its maximum of free bytes, which leaves out the journal's rise and fall. */
  async #sample(freeBytes: number, under: string, now: number): Promise<number[]> {
    const stored = await readInstallationJson<Samples>(this.database.read, NAME);
    const before = stored?.under === under ? stored.hourlyFree : [];
    this.#hour.maxFree = Math.max(this.#hour.maxFree, freeBytes);
    if (now - this.#hour.start < HOUR_MS) return before;

    const hourlyFree = [...before, this.#hour.maxFree].slice(-DISK_SAMPLES_KEPT);
    this.#hour = { start: now, maxFree: 0 };
    await saveInstallationJson(this.database.write, NAME, { under, hourlyFree } satisfies Samples);
    return hourlyFree;
  }
}
