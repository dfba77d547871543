import { MINUTE_MS } from '@thrum/domain';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createCompany } from '../assets/companies.ts';
import { temporaryFolder } from '../platform/database/engines.fixture.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { DEFAULT_SETTINGS } from './channels.ts';
import { addToOutbox, deliverNext, deliveriesOf } from './outbox.ts';

it('no other node takes a message from one that is still sending it, however long that lasts', async () => {
  const database = await openDatabase({ dataDir: await temporaryFolder() });
  onTestFinished(() => database.close());
  const { read, write } = database;
  const { id: company_id } = await createCompany(write, 'plant');
  const channel = await write
    .insertInto('channels')
    .values({ company_id, uuid: 'slow', settings: JSON.stringify(DEFAULT_SETTINGS), secrets: '' })
    .returningAll()
    .executeTakeFirst();
  const message = { title: 'Hot', time: Date.now(), reason: 'raised', entries: [], alarmIds: [] };
  await addToOutbox(write, deliveriesOf(channel, message));

  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const deliver = (courier) =>
    deliverNext({ database, courier, stopping: new AbortController().signal }, channel.id, Date.now());
  const stored = () => read.selectFrom('deliveries').selectAll().executeTakeFirst();
  let wasTaken;
  await deliver(async () => {
    vi.advanceTimersByTime(2 * MINUTE_MS);
    await expect.poll(async () => (await stored()).next_attempt > Date.now()).toBe(true);
    wasTaken = await deliver(async () => null);
    return null;
  });
  expect([wasTaken, await stored()]).toMatchObject([false, { state: 'sent', attempts: 1 }]);
});
