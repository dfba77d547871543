import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const FILE_NAMES: Record<string, string[]> = {
  // The headless shell is the same engine without the window, and opens a page in a third of the time.
  chromium: [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'Chromium',
    'Google Chrome',
  ],
};

function postgresFolders(parent: string, name: RegExp): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((entry) => name.test(entry))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((entry) => join(parent, entry, 'bin'));
}

/** PATH, then the places where Debian, Homebrew and Docker keep programs that are not on it. */
function searchFolders(): string[] {
  return [
    ...(process.env.PATH ?? '').split(delimiter).filter(Boolean),
    '/usr/sbin',
    ...postgresFolders('/usr/lib/postgresql', /^\d+$/),
    ...['/opt/homebrew', '/usr/local'].flatMap((prefix) => [
      join(prefix, 'bin'),
      join(prefix, 'sbin'),
      ...postgresFolders(join(prefix, 'opt'), /^postgresql(@\d+)?$/),
    ]),
    join(homedir(), '.docker/cli-plugins'),
    ...['/usr/local', '/usr'].flatMap((prefix) => [
      join(prefix, 'libexec/docker/cli-plugins'),
      join(prefix, 'lib/docker/cli-plugins'),
    ]),
    '/Applications/Chromium.app/Contents/MacOS',
    '/Applications/Google Chrome.app/Contents/MacOS',
  ];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The program's full path, or null. The CHROMIUM setting names the browser outright. */
export function findProgram(name: string): string | null {
  if (name === 'chromium' && process.env.CHROMIUM) {
    return isProgram(process.env.CHROMIUM) ? process.env.CHROMIUM : null;
  }
  const folders = searchFolders();
  const candidates = (FILE_NAMES[name] ?? [name]).flatMap((file) =>
    folders.map((folder) => join(folder, file)),
  );
  return candidates.find(isProgram) ?? null;
}

export function requireProgram(name: string): string {
  const path = findProgram(name);
  if (path === null) throw new Error(`${name} is not installed`);
  return path;
}

/** For `describe.runIf(needs('postgres'))`. CI must run every suite, so there a missing program fails. */
export function needs(...programs: string[]): boolean {
  const missing = programs.filter((name) => findProgram(name) === null).join(', ');
  if (missing === '') return true;
  if (process.env.CI === 'true') throw new Error(`CI runs every suite, but cannot find: ${missing}`);
  // Vitest hides the console of a file whose tests are all skipped.
  process.stderr.write(`Skipping a suite, because this is not installed: ${missing}\n`);
  return false;
}
