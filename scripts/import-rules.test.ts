import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { importRules } from './import-rules.js';

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [{ ...tseslint.configs.base, files: ['**/*.ts'] }, ...importRules],
});

test.each([
  ['packages/domain/src/a.ts', "import '@thrum/protocol';", false],
  ['packages/domain/src/a.ts', "import 'node:fs';", false],
  ['packages/protocol/src/a.ts', "import '@thrum/domain';", true],
  ['packages/server/src/app.ts', "import '@thrum/simulator';", false],
  ['packages/server/src/app.ts', "import './live/sockets.ts';", true],
  ['packages/server/src/live/a.ts', "import '../history/journal.ts';", false],
  ['packages/server/src/live/a.ts', "import '../pipeline.ts';", false],
  ['packages/server/src/live/a.ts', "import '../platform/log.ts';", true],
  ['packages/server/src/platform/http/a.ts', "import '../../live/sockets.ts';", false],
  ['packages/web/src/features/home/a.ts', "import '../sensor/a.ts';", false],
  ['packages/web/src/features/home/a.ts', "import '../../ui/a.ts';", true],
  ['packages/web/src/ui/a.ts', "import '../features/home/a.ts';", false],
  ['packages/web/src/main.ts', "import '../../server/src/app.ts';", false],
  ['packages/cli/src/a.ts', "import '@thrum/server'; import '@thrum/simulator';", true],
])('in %s, %s is allowed: %s', async (filePath, code, allowed) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    allowed ? [] : ['@typescript-eslint/no-restricted-imports'],
  );
});
