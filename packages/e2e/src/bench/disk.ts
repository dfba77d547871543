import { databaseSize } from '../../../server/src/platform/database/size.ts';
import { VALUES_PER_READING } from './fleet.ts';
import { setUps, withRig } from './rig.ts';
import { openStored } from './stored.ts';
import { until } from './until.ts';

const SENSORS = 100;
const SECONDS = 3600;
const JITTER_MS = 20;
const ROWS_PER_BATCH = 10;
const HISTORY_TABLES = ['minute_buckets', 'hour_buckets', 'latest_readings'];

/** The emptied journal is left out: its space is used again, and does not grow with history. */
async function bytesInUse(settings) {
  const { read, engine, close } = await openStored(settings);
  try {
    const { total, reusable } = await databaseSize(read, engine);
    if (engine === 'sqlite') return total - reusable;
    const sizes = await read
      .selectNoFrom(({ fn, val }) =>
        HISTORY_TABLES.map((name) => fn('pg_total_relation_size', [val(name)]).as(name)),
      )
      .executeTakeFirst();
    return Object.values(sizes).reduce((sum, bytes) => sum + bytes);
  } finally {
    await close();
  }
}

/** An hour at 1 Hz, sent as backfill in time order and folded by Thrum itself. */
function bytesPerValue(setUp) {
  return withRig(setUp, SENSORS, async ({ thrum, api, fleet, catchUp }) => {
    const before = await bytesInUse(thrum.settings);
    const start = Date.now() - 2 * SECONDS * 1000;
    for (let second = 0; second < SECONDS; second++)
      fleet.queueSecond(() => start + second * 1000 + Math.floor(Math.random() * JITTER_MS), ROWS_PER_BATCH);
    await catchUp();
    // Folding starts soon after a start, where it would otherwise wait for the next minute.
    await thrum.kill('SIGTERM');
    await thrum.start();
    const journalRows = async () => (await api.get('/api/v2/system/health')).journal_rows;
    // The one row left holds the marker, whose minute has not ended.
    await until('the journal is folded', async () => (await journalRows()) <= 1, 250);
    await thrum.kill('SIGTERM');
    return ((await bytesInUse(thrum.settings)) - before) / (SENSORS * SECONDS * VALUES_PER_READING);
  });
}

export async function benchDisk() {
  const columns = {};
  for (const setUp of setUps())
    columns[setUp.name] = { 'Bytes for each stored value': await bytesPerValue(setUp) };
  return columns;
}
