import type { SystemHealth } from '@thrum/protocol';
import type { SetUp } from '../harness/index.ts';
import { VALUES_PER_READING } from './fleet.ts';
import { setUps, withRig } from './rig.ts';
import { historyBytes } from './stored.ts';
import type { Table } from './table.ts';
import { until } from './until.ts';

const SENSORS = 100;
const SECONDS = 3600;
const JITTER_MS = 20;
const ROWS_PER_BATCH = 10;

/** Sends an hour at 1 Hz as backfill, in time order, and lets Thrum fold it. */
function bytesPerValue(setUp: SetUp): Promise<number> {
  return withRig(setUp, SENSORS, async ({ thrum, api, fleet, waitUntilStored }) => {
    const before = await historyBytes(thrum.settings);
    const start = Date.now() - 2 * SECONDS * 1000;
    for (let second = 0; second < SECONDS; second++)
      fleet.queueSecond(() => start + second * 1000 + Math.floor(Math.random() * JITTER_MS), ROWS_PER_BATCH);
    await waitUntilStored();
    // Folding starts soon after a start, where it would otherwise wait for the next minute.
    await thrum.kill('SIGTERM');
    await thrum.start();
    const journalRows = async (): Promise<number> =>
      (await api.get<SystemHealth>('/api/v2/system/health')).journal_rows;
    // The one row left holds the marker, whose minute has not ended.
    await until('the journal is folded', async () => (await journalRows()) <= 1, 250);
    await thrum.kill('SIGTERM');
    return ((await historyBytes(thrum.settings)) - before) / (SENSORS * SECONDS * VALUES_PER_READING);
  });
}

export async function benchDisk(): Promise<Table> {
  const columns: Table = {};
  for (const setUp of setUps())
    columns[setUp.name] = { 'Bytes for each stored value': await bytesPerValue(setUp) };
  return columns;
}
