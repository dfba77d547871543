import { expect, test } from 'vitest';
import { onEachDatabase } from '../../platform/database/engines.fixture.ts';
import { DeliveryReceipts, saveReceipts } from './delivery-receipts.ts';

const message = (packetId, again, text = '54.2') => ({
  topic: 't',
  payload: Buffer.from(text),
  delivery: { packetId, again },
});

async function afterRestart(database, before) {
  const receipts = new DeliveryReceipts();
  receipts.isRepeat(message(7, false));
  receipts.keep(message(7, false));
  await saveReceipts(database.write, receipts.takeChanges());
  await before?.(receipts);
  const restarted = new DeliveryReceipts();
  await restarted.load(database.read, 0);
  return restarted;
}

onEachDatabase((open) => {
  test.each([
    ['the same packet sent again is a repeat', message(7, true), true],
    ['a new packet with the same id and content is not', message(7, false), false],
    ['nor is other content under that id', message(7, true, '54.3'), false],
    ['nor the same content under another id', message(8, true), false],
    ['nor the same packet from another broker', { ...message(7, true), brokerId: 1 }, false],
  ])('after a restart, %s', async (_title, next, isRepeat) => {
    expect((await afterRestart(await open())).isRepeat(next)).toBe(isRepeat);
  });

  test("a receipt does not outlast the broker's session", async () => {
    const database = await open();
    const restarted = await afterRestart(database, (receipts) => {
      receipts.startSession(0);
      return saveReceipts(database.write, receipts.takeChanges());
    });
    expect(restarted.isRepeat(message(7, true))).toBe(false);
  });

  test("a receipt outlasts another broker's session", async () => {
    const database = await open();
    const restarted = await afterRestart(database, (receipts) => {
      const elsewhere = { ...message(7, false, 'other'), brokerId: 1 };
      receipts.isRepeat(elsewhere);
      receipts.keep(elsewhere);
      const first = receipts.takeChanges();
      receipts.startSession(1);
      return saveReceipts(database.write, first).then(() =>
        saveReceipts(database.write, receipts.takeChanges()),
      );
    });
    expect(restarted.isRepeat(message(7, true))).toBe(true);
  });

  test('a receipt is gone before its packet id comes round again', async () => {
    const database = await open();
    const restarted = await afterRestart(database, (receipts) => {
      for (let id = 8; id < 40_000; id++) receipts.isRepeat(message(id, false));
      return saveReceipts(database.write, receipts.takeChanges());
    });
    expect(restarted.isRepeat(message(7, true))).toBe(false);
  });
});
