// While the server's clock runs ahead, alarms are dated in the future. After the correction such an alarm would be in no
// report, would stay shelved, and would make each later fault look like a recurrence.
import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '@thrum/domain';
import type { LiveStore } from '../live/index.ts';
import type { Database, Log, Queries, RunningClock, UndoneStep } from '../platform/index.ts';

const CHECK_EVERY_MS = 2000;
const DATES = ['raised', 'changed', 'cleared', 'acknowledged', 'closed'] as const;

/** The alarm's false dates move back together, so that the newest of them is the present. */
async function redate(queries: Queries, id: number, { after, upTo }: UndoneStep): Promise<void> {
  // The update locks the row, so a second node finds the work done.
  const alarm = await queries
    .updateTable('alarms')
    .set((row) => ({ hold_ms: row.ref('hold_ms') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  const events = await queries
    .selectFrom('alarm_events')
    .select(['id', 'time', 'type', 'detail'])
    .where('alarm_id', '=', id)
    .where((event) => event.between('time', after, upTo))
    .orderBy('id')
    .execute();
  if (!alarm || events.length === 0) return;
  const leadMs = Math.max(...events.map(({ time }) => time)) - Date.now();

  for (const event of events) {
    const isShelf = event.type === 'shelved';
    const detail = isShelf ? String(Number(event.detail) - leadMs) : event.detail;
    if (isShelf && alarm.shelved_until === Number(event.detail)) alarm.shelved_until = Number(detail);
    const moved = { time: event.time - leadMs, detail };
    await queries.updateTable('alarm_events').set(moved).where('id', '=', event.id).execute();
  }
  const dates = DATES.flatMap((name) => {
    const time = alarm[name];
    return time !== null && time >= after ? [[name, time - leadMs] as const] : [];
  });
  await queries
    .updateTable('alarms')
    .set({ ...Object.fromEntries(dates), shelved_until: alarm.shelved_until })
    .where('id', '=', id)
    .execute();
}

interface RedatingDependencies {
  database: Database;
  clock: RunningClock;
  log: Log;
  live: LiveStore;
}

export function startRedating({ database, clock, log, live }: RedatingDependencies): { stop(): void } {
  const { read, write } = database;
  const stopping = new AbortController();

  async function check(): Promise<void> {
    const times = clock.undoneStep();
    if (!times) return;
    const found = await read
      .selectFrom('alarm_events')
      .select(['company_id', 'alarm_id'])
      .distinct()
      .where('company_id', 'in', read.selectFrom('companies').select('id'))
      .where((event) => event.between('time', times.after, times.upTo))
      .execute();
    for (const [companyId, alarms] of groupBy(found, ({ company_id }) => company_id)) {
      for (const { alarm_id } of alarms)
        await write.transaction().execute((queries) => redate(queries, alarm_id, times));
      live.publishEvent({ kind: 'alarms', whose: { companyId } });
    }
  }

  async function run(): Promise<void> {
    while (await sleep(CHECK_EVERY_MS, true, { signal: stopping.signal }).catch(() => false))
      await check().catch((error: unknown) => log.debug({ err: error }, 'Could not date alarms again'));
  }

  void run();
  return { stop: () => stopping.abort() };
}
