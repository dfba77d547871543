import { MINUTE_MS } from '@thrum/domain';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createCompany } from '../accounts/companies.ts';
import { temporaryFolder } from '../platform/database/engines.fixture.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { DEFAULT_SETTINGS } from './channels.ts';
import { deliverNext } from './deliver.ts';
import { addToOutbox, deliveriesOf } from './outbox.ts';

it('no other node takes or overtakes a message that one is still sending, however long that lasts', async () => {
  const database = await openDatabase({ dataDir: await temporaryFolder() });
  onTestFinished(() => database.close());
  const { read, write } = database;
  const { id: company_id } = await createCompany(write, 'plant');
  const channel = await write
    .insertInto('channels')
    .values({ company_id, uuid: 'slow', settings: JSON.stringify(DEFAULT_SETTINGS), secrets: '' })
    .returningAll()
    .executeTakeFirst();
  const message = { title: 'Hot', time: Date.now(), reason: 'raised', entries: [], alarmIds: [1] };
  const queue = (reason) => addToOutbox(write, deliveriesOf(channel, { ...message, reason }, Date.now()));
  await queue('raised');

  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const clock = {
    now: () => Date.now(),
    read: () => ({ running: Date.now(), settled: Date.now(), wall: Date.now() }),
  };
  const deliver = (sender) =>
    deliverNext({ database, clock, sender, stopping: new AbortController().signal }, channel.id);
  const stored = () => read.selectFrom('deliveries').selectAll().orderBy('id').execute();
  const arrived = [];
  async function arrive(_channel, _row, { reason }) {
    arrived.push(reason);
    return null;
  }
  await deliver(async (...attempt) => {
    // The renewals begin once the attempt is under way.
    await stored();
    vi.advanceTimersByTime(2 * MINUTE_MS);
    await expect.poll(async () => (await stored())[0].next_attempt > Date.now()).toBe(true);
    await queue('worsened');
    while (await deliver(arrive));
    return arrive(...attempt);
  });
  vi.advanceTimersByTime(MINUTE_MS);
  await deliver(arrive);
  expect(arrived).toEqual(['raised', 'worsened']);
  expect(await stored()).toMatchObject(Array(2).fill({ state: 'sent', attempts: 1 }));
});
