import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../config.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { createLog } from '../platform/log.ts';
import { Cluster } from './cluster.ts';
import { soleSeat } from './seat.ts';

test('a node that is reconnecting to a broker keeps its brokers when its clock is stepped forward', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'thrum-test-'));
  onTestFinished(() => rm(dataDir, { recursive: true, force: true }));
  const database = await openDatabase(readConfig({ THRUM_DATA_DIR: dataDir }));
  onTestFinished(() => database.close());
  const [abandon, hear] = [vi.fn(), vi.fn()];
  const cluster = new Cluster(
    { nodeId: 'node', seat: soleSeat(database), relay: null, log: createLog('silent') },
    { report: () => ({}), hold: async () => {}, isReconnecting: () => true, abandon, hear },
  );
  await cluster.settle();
  cluster.keepInTouch();
  onTestFinished(() => cluster.stop());

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 600_000 });
  onTestFinished(() => vi.useRealTimers());
  hear.mockClear();
  await expect.poll(() => hear).toHaveBeenCalled();
  expect(abandon).not.toHaveBeenCalled();
});
