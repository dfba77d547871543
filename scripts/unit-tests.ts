import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Every service and browser is started through `@thrum/testing`, which only tests and their fixtures may import. */
function importsTesting(file: string): boolean {
  const source = readFileSync(file, 'utf8');
  const fixtures = source.match(/(?<=(from|import) ')\.[^']*\.fixture\.tsx?(?=')/g) ?? [];
  return (
    /(from|import) '@thrum\/testing'/.test(source) ||
    fixtures.some((fixture) => importsTesting(join(dirname(file), fixture)))
  );
}

/** A unit test lies outside packages/e2e and packages/testing, and neither it nor its fixtures import `@thrum/testing`. */
export function isUnitTest(file: string): boolean {
  return !/packages\/(e2e|testing)\//.test(file) && !importsTesting(file);
}
