// Battery sensors report minutes apart. This part measures what their history takes on disk, and how fast it imports.
import { DAY_MS, floorTo, MINUTE_MS } from '@thrum/domain';
import { foldStep } from '../../../server/src/history/fold-journal.ts';
import { appendToJournal, groupOf } from '../../../server/src/history/journal.ts';
import type { Api, SetUp, Settings, Thrum } from '../harness/index.ts';
import { VALUES_PER_READING } from './fleet.ts';
import { valuesOf } from './plant.ts';
import { setUps, withRig } from './rig.ts';
import { historyBytes, openThrumDatabase } from './stored.ts';
import type { Column, Table } from './table.ts';

const SENSORS = 40;
const BATTERY_MS = 4 * MINUTE_MS;
/** A file has this many rows for each sensor, which is a week of a battery sensor. */
const ROUNDS = (7 * DAY_MS) / BATTERY_MS;
const LIVE_ROUNDS = DAY_MS / BATTERY_MS;
/** A time is off by up to this share of the interval. */
const JITTER = 0.01;

/** The results are for each value. */
type Importer = (intervalMs: number, rounds?: number) => Promise<Record<'microseconds' | 'bytes', number>>;

const timeOf = (start: number, round: number, intervalMs: number): number =>
  start + Math.floor((round + Math.random() * JITTER) * intervalMs);

/** The file is in time order, as a logger writes it. Its sensors are those from number `first` on. */
function fileOf(first: number, intervalMs: number, rounds: number): Blob {
  const start = floorTo(Date.now() - DAY_MS - rounds * intervalMs, MINUTE_MS);
  const lines = ['time,sensor,temperature,rms,peak'];
  for (let round = 0; round < rounds; round++) {
    for (let n = first; n < first + SENSORS; n++) {
      const { temperature, rms, peak } = valuesOf(0);
      lines.push(
        [new Date(timeOf(start, round, intervalMs)).toISOString(), `S${n}`, temperature, rms, peak].join(),
      );
    }
  }
  return new Blob([lines.join('\n')]);
}

/** Each call has sensors of its own, and measures from the upload to the last line of the answer. */
function importer(thrum: Thrum, { token }: Api): Importer {
  let files = 0;
  return async (intervalMs, rounds = ROUNDS) => {
    const values = SENSORS * rounds * VALUES_PER_READING;
    const body = new FormData();
    body.set('file', fileOf(SENSORS * files++, intervalMs, rounds));
    const before = await historyBytes(thrum.settings);
    const start = performance.now();
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${thrum.url}/api/v2/past-readings/import`, {
      method: 'POST',
      headers,
      body,
    });
    const answer = await response.text();
    const microseconds = (1000 * (performance.now() - start)) / values;
    if (!answer.includes(`"result":{"stored":${values},`))
      throw new Error(`The import ended with ${answer.slice(-300)}`);
    return { microseconds, bytes: ((await historyBytes(thrum.settings)) - before) / values };
  };
}

/** Live readings would take a day to arrive, so Thrum's own code journals and folds each round at once. */
async function liveBytesPerValue(settings: Settings): Promise<number> {
  const before = await historyBytes(settings);
  const database = await openThrumDatabase(settings);
  const rows = await database.read.selectFrom('series').selectAll().execute();
  const all = rows.map(({ id, sensor_id, company_id }) => ({
    id,
    sensor: { id: sensor_id, companyId: company_id },
  }));
  const start = floorTo(Date.now(), MINUTE_MS);
  for (let round = 0; round < LIVE_ROUNDS; round++) {
    const now = start + round * BATTERY_MS;
    const entries = all.map((series) => {
      const reading = { time: timeOf(start, round, BATTERY_MS), value: valuesOf(0).temperature };
      return { series, ...reading, freshUntil: 0, intervalMs: BATTERY_MS };
    });
    await appendToJournal(database.write, entries, now);
    for (const group of new Set(all.map(({ sensor }) => groupOf(sensor.id))))
      while (await foldStep(database, group, now + MINUTE_MS));
  }
  await database.close();
  return ((await historyBytes(settings)) - before) / (all.length * LIVE_ROUNDS);
}

async function benchOn(setUp: SetUp): Promise<Column> {
  const live = await withRig(setUp, SENSORS, async ({ thrum, api }) => {
    await importer(thrum, api)(BATTERY_MS, 1);
    await thrum.kill('SIGTERM');
    return liveBytesPerValue(thrum.settings);
  });
  return withRig(setUp, 5 * SENSORS, async ({ thrum, api }) => {
    const importFile = importer(thrum, api);
    // A small file first warms the code up, which would otherwise count against whichever came first.
    await importFile(1000, ROUNDS / 5);
    const [battery, fast] = [await importFile(BATTERY_MS), await importFile(1000)];
    const [quarterly, hourly] = [
      await importFile(15 * MINUTE_MS, ROUNDS / 4),
      await importFile(60 * MINUTE_MS, ROUNDS / 4),
    ];
    return {
      'Every 4 minutes, live: bytes for each value': live,
      'Every 4 minutes, imported: bytes for each value': battery.bytes,
      'Every 15 minutes, imported: bytes for each value': quarterly.bytes,
      'Every hour, imported: bytes for each value': hourly.bytes,
      'Import at 1 Hz, µs for each value': fast.microseconds,
      'Import at 4 minutes, µs for each value': battery.microseconds,
      'Import at 4 minutes, over that at 1 Hz': battery.microseconds / fast.microseconds,
    };
  });
}

export async function benchSlow(): Promise<Table> {
  const columns: Table = {};
  for (const setUp of setUps()) columns[setUp.name] = await benchOn(setUp);
  return columns;
}
