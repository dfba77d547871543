import { readFileSync } from 'node:fs';
import { minVersion, satisfies } from 'semver';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import manifest from '../package.json';

test('every locked dependency supports the oldest Node.js that Thrum does', () => {
  const oldest = minVersion(manifest.engines.node);
  const lockFile = readFileSync(new URL('../pnpm-lock.yaml', import.meta.url), 'utf8');
  const ranges = parseAllDocuments(lockFile)
    .flatMap((document) => Object.entries(document.toJS().packages))
    .flatMap(([name, { engines }]) => (engines?.node ? { name, node: engines.node } : []));

  expect(ranges.length).toBeGreaterThan(100);
  expect(ranges.filter(({ node }) => !satisfies(oldest, node))).toEqual([]);
});
