// The direction of imports, as lint rules. Folders are read from disk, so a new one is covered at once.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const TEST_FILES = [
  '**/*.test.{ts,tsx}',
  '**/*.fixture.ts',
  'packages/e2e/src/{browser,commands,deployment,faults,stored-data}/**',
];

const MAY_IMPORT = {
  'packages/domain': [],
  'packages/protocol': ['domain'],
  'packages/server': ['domain', 'protocol'],
  'packages/web': ['domain', 'protocol'],
  simulator: ['domain', 'protocol'],
  'packages/cli': ['domain', 'protocol', 'server', 'simulator'],
};
const PACKAGES = ['domain', 'protocol', 'server', 'web', 'simulator', 'cli', 'e2e', 'testing'];

function foldersIn(path) {
  const full = join(import.meta.dirname, '..', path);
  if (!existsSync(full)) return [];
  return readdirSync(full, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
}

const above = (names) => `^(\\.\\./)+(${names.join('|')})(/|\\.tsx?$)`;

function restrict(root, folder, ...patterns) {
  const barred = PACKAGES.filter((name) => !MAY_IMPORT[root].includes(name));
  const message = 'Imports point one way: domain ← protocol ← server, web, simulator ← cli.';
  const betweenPackages = [
    { regex: `^@thrum/(${barred.join('|')})(/|$)`, message },
    {
      regex: `^(\\.\\./)+(packages/)?(${PACKAGES.join('|')})/src/`,
      message: 'Import a package by its name.',
    },
  ];
  return {
    files: [join(root, 'src', folder, '**').replaceAll('\\', '/')],
    excludeFiles: TEST_FILES,
    rules: {
      'no-restricted-imports': ['error', { patterns: [...betweenPackages, ...patterns] }],
    },
  };
}

const serverFolders = foldersIn('packages/server/src');
const features = foldersIn('packages/web/src/features');

export const importRules = [
  ...Object.keys(MAY_IMPORT).map((root) => restrict(root, '')),
  restrict('packages/domain', '', {
    regex: '^[^.]',
    message: 'The domain is pure: it imports only itself.',
  }),
  ...serverFolders.map((folder) =>
    restrict('packages/server', folder, {
      regex: above([
        'app',
        'pipeline',
        'main',
        ...serverFolders.filter((other) => other !== folder && other !== 'platform'),
      ]),
      allowTypeImports: true,
      message: 'A server folder reaches another only through what app or pipeline hands it.',
    }),
  ),
  ...features.map((feature) =>
    restrict('packages/web', `features/${feature}`, {
      regex: above(['app', 'features', ...features.filter((other) => other !== feature)]),
      message: 'Features import neither each other nor the app; routes join them.',
    }),
  ),
  ...['live', 'ui', 'lib'].map((folder) =>
    restrict('packages/web', folder, {
      regex: above(['app', 'features']),
      message: 'Shared code imports neither features nor the app.',
    }),
  ),
];
