import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importRules } from './import-rules.js';

const OXLINT = join(import.meta.dirname, '../node_modules/oxlint/bin/oxlint');

function rulesBrokenBy(path, code, otherFiles = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'thrum-test-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const config = { plugins: ['import'], categories: { correctness: 'off' }, overrides: importRules };
  writeFileSync(join(cwd, '.oxlintrc.json'), JSON.stringify(config));
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  for (const [file, text] of Object.entries({ [path]: code, ...otherFiles }))
    writeFileSync(join(cwd, file), text);
  const { stdout } = spawnSync(process.execPath, [OXLINT, '--format=json', path], { cwd, encoding: 'utf8' });
  return [...new Set(JSON.parse(stdout).diagnostics.map((finding) => finding.code))];
}

test.each([
  ['packages/domain/src/a.ts', "import '@thrum/protocol';", false],
  ['packages/domain/src/a.ts', "import 'node:fs';", false],
  ['packages/protocol/src/a.ts', "import '@thrum/domain';", true],
  ['packages/server/src/app.ts', "import '@thrum/simulator';", false],
  ['packages/server/src/app.ts', "import './live/index.ts'; import './config.ts';", true],
  ['packages/server/src/app.ts', "import './live/sockets.ts';", false],
  ['packages/server/src/live/a.ts', "import '../history/index.ts'; import './screens.ts';", true],
  ['packages/server/src/live/a.ts', "import '../history/journal.ts';", false],
  ['packages/server/src/live/a.ts', "import type { A } from '../pipeline/index.ts';", false],
  ['packages/server/src/live/a.ts', "import type { Config } from '../config.ts';", false],
  ['packages/server/src/mqtt/client/a.ts', "import '../intake.ts'; import '../../platform/index.ts';", true],
  ['packages/server/src/mqtt/client/a.ts', "import '../../platform/database/database.ts';", false],
  ['packages/server/src/platform/http/a.ts', "import '../../live/index.ts';", false],
  ['packages/web/src/features/home/a.ts', "import '../sensor/a.ts';", false],
  ['packages/web/src/features/home/a.ts', "import '../../ui/a.ts';", true],
  ['packages/web/src/ui/a.ts', "import '../features/home/a.ts';", false],
  ['packages/web/src/features/home/a.ts', "import '../../app/a.ts';", false],
  ['packages/web/src/features/home/a.ts', "import '../../api/alarms.ts';", true],
  ['packages/web/src/features/home/a.ts', "import '../../api/client.ts';", false],
  ['packages/web/src/components/a.ts', "import '../api/http.ts';", false],
  ['packages/web/src/components/a.ts', "import '../live/a.ts'; import '@thrum/protocol';", true],
  ['packages/web/src/api/a.ts', "import '../live/a.ts';", false],
  ['packages/web/src/ui/a.ts', "import '../api/errors.ts';", false],
  ['packages/web/src/ui/a.ts', "import type { A } from '@thrum/protocol';", false],
  ['packages/web/src/main.ts', "import '../../server/src/app.ts';", false],
  ['packages/cli/src/a.ts', "import '@thrum/server'; import '@thrum/simulator';", true],
])('in %s, %s is allowed: %s', (path, code, allowed) => {
  expect(rulesBrokenBy(path, code)).toEqual(allowed ? [] : ['eslint(no-restricted-imports)']);
});

test('in the client, only api/ may call fetch', () => {
  const broken = ['api', 'live'].map((folder) =>
    rulesBrokenBy(`packages/web/src/${folder}/a.ts`, 'fetch(url);'),
  );
  expect(broken).toEqual([[], ['eslint(no-restricted-globals)']]);
});

test('two files may not import each other, even for types', () => {
  const importing = (name) => `import type { T as U } from './${name}.ts'; export type T = U[];`;
  const other = { 'packages/server/src/live/b.ts': importing('a') };
  expect(rulesBrokenBy('packages/server/src/live/a.ts', importing('b'), other)).toEqual(['import(no-cycle)']);
});
