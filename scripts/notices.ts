// A bundle holds other people's code, whose licences ask that their notices go wherever it goes.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|third.party)(?!.*\.[cm]?[jt]s$)/i;
const README_FILE = /^readme/i;
const README_LICENCE = /^(#+ *licen[cs]e.*|licen[cs]e\r?\n[-=]+)$[\s\S]*/im;
const RULE = '='.repeat(80);

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

function textsIn(folder: string, name: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && name.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
}

/** Fonts and decoders inside a package may have licences of their own, which lie beside them. */
function noticeOf(root: string, usedFolders: Set<string>): string {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as Manifest;
  const { name, version, license, author } = manifest;
  const files = [...usedFolders].flatMap((folder) => textsIn(folder, NOTICE_FILE));
  const texts =
    files.length > 0
      ? files
      : textsIn(root, README_FILE).flatMap((text) => README_LICENCE.exec(text)?.[0] ?? []);
  if (texts.length === 0 && !license) throw new Error(`${name} names no licence, so it cannot be bundled.`);

  const by = typeof author === 'object' ? author.name : author;
  const heading = [`${name} ${version}`, license && `Licence: ${license}`, by && `Author: ${by}`];
  return [[RULE, ...heading].filter(Boolean).join('\n'), ...new Set(texts)].join('\n\n');
}

/** Returns the licences of the packages that these files belong to. The paths must be absolute. */
export function noticesFor(bundledFiles: string[]): string {
  const packages = new Map<string, Set<string>>();
  for (const file of bundledFiles.toSorted()) {
    const root = PACKAGE_FOLDER.exec(file)?.[0];
    if (root) packages.set(root, (packages.get(root) ?? new Set([root])).add(dirname(file)));
  }
  const notices = new Set([...packages].map(([root, folders]) => noticeOf(root, folders)));
  return `Thrum includes the following software.\n\n${[...notices].sort().join('\n\n')}\n`;
}
