import { expect, test, vi } from 'vitest';
import { LeaseMover } from './lease-mover.ts';

test('a node that loses its leases disconnects at once, even if a commit has already suspended it', async () => {
  const leases = { own: new Set([0]) };
  const committer = { isSuspended: false };
  const connections = { start() {}, keepOnly: vi.fn() };
  await new LeaseMover(leases, { committer }, connections).startReading();

  committer.isSuspended = true;
  leases.onLost();
  expect(connections.keepOnly).toHaveBeenLastCalledWith(new Set());
});
