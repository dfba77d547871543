import { expect, test } from 'vitest';
import { temporaryFolder } from './database/engines.fixture.ts';
import { lockDataFolder } from './startup-checks.ts';

test('a data folder has one user at a time', async () => {
  const folder = await temporaryFolder();
  const release = lockDataFolder(folder);
  expect(() => lockDataFolder(folder)).toThrow('Another Thrum is using');
  release();
  lockDataFolder(folder)();
});
