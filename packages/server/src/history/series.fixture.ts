import { HOUR_MS, MINUTE_MS, planTrend } from '@thrum/domain';
import { createCompany } from '../accounts/companies.ts';
import { foldStep } from './fold-journal.ts';
import { appendToJournal, groupOf } from './journal.ts';
import { readReadings } from './read-readings.ts';
import { readTrend } from './read-trend.ts';

export const START = Date.UTC(2026, 0, 1);
export const SPAN = 5 * HOUR_MS;
export const NOW = START + SPAN;
export const ALWAYS = { from: 0, to: NOW + HOUR_MS };

let companies = 0;

export async function newSeries(database) {
  const { id: company_id } = await createCompany(database.write, `c${companies++}`);
  const insert = async (table, row) =>
    (
      await database.write
        .insertInto(table)
        .values({ company_id, ...row })
        .returning('id')
        .executeTakeFirstOrThrow()
    ).id;
  const sensorId = await insert('sensors', { code: 'S', name: 'S' });
  const seriesId = await insert('series', { sensor_id: sensorId, parameter: '100' });
  const key = { sensorId, parameter: '100' };
  const entryOf = (reading) => ({
    series: { id: seriesId, sensor: { id: sensorId, companyId: company_id } },
    freshUntil: 0,
    intervalMs: null,
    ...reading,
  });
  return {
    ...key,
    seriesId,
    append: (readings, now = NOW) => appendToJournal(database.write, readings.map(entryOf), now),
    async fold(now = NOW + 2 * MINUTE_MS) {
      while (await foldStep(database, groupOf(sensorId), now));
    },
    readings: (range = ALWAYS, limit = 100_000, order) =>
      readReadings(database, { ...key, ...range }, limit, order),
    trend: ({ from, to }, points) => readTrend(database, key, planTrend(from, to, points)),
  };
}

export const rowsOf = (database, table) => database.read.selectFrom(table).selectAll().execute();
