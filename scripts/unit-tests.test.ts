import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isUnitTest } from './unit-tests.ts';

test('a test that reaches the testing package, even through two fixtures, is not a unit test', () => {
  const folder = mkdtempSync(join(tmpdir(), 'thrum-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name, imported) => {
    writeFileSync(join(folder, name), `import '${imported}';`);
    return join(folder, name);
  };
  write('plain.fixture.ts', '@thrum/domain');
  write('broker.fixture.ts', '@thrum/testing');
  write('server.fixture.ts', './broker.fixture.ts');

  expect(isUnitTest(write('a.test.ts', './plain.fixture.ts'))).toBe(true);
  expect(isUnitTest(write('b.test.ts', './server.fixture.ts'))).toBe(false);
  expect(isUnitTest('packages/e2e/src/browser/wall.test.ts')).toBe(false);
});
