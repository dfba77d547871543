// Asking the API about each of 30,000 series would take longer than the run, so the tables are read.
import { journalPages } from '../../../server/src/history/journal.ts';
import { mergeWithBuckets } from '../../../server/src/history/merge-buckets.ts';
import { openDatabase } from '../../../server/src/platform/database/open-database.ts';

export function openStored(settings) {
  return openDatabase({ databaseUrl: settings.THRUM_DATABASE_URL, dataDir: settings.THRUM_DATA_DIR });
}

/** In buckets and journal together, and a redelivered one once. Thrum must not be running. */
export async function countStoredValues(settings) {
  const { read, close } = await openStored(settings);
  const { folded } = await read
    .selectFrom('minute_buckets')
    .select(({ fn }) => fn.sum('count').as('folded'))
    .executeTakeFirst();
  let count = Number(folded);
  const series = await read.selectFrom('series').select(['id', 'parameter']).execute();
  const parameters = new Map(series.map(({ id, parameter }) => [id, parameter]));
  for (const { sensor_group } of await read
    .selectFrom('journal')
    .select('sensor_group')
    .distinct()
    .execute()) {
    const pages = [];
    for await (const page of journalPages(read, sensor_group)) pages.push(page);
    const merges = await mergeWithBuckets(read, pages.flat(), (id) => parameters.get(id));
    for (const { added, displaced } of merges) count += added.length - displaced.length;
  }
  await close();
  return count;
}
