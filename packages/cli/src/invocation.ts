import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join, sep } from 'node:path';

/** Returns the command that runs the Thrum at `root` from another terminal in the folder `cwd`. */
export function commandToRunThrum(root: string, cwd: string, path = ''): string {
  const bin = join(root, 'bin', 'thrum.js');
  const isThisThrum = (file: string): boolean => existsSync(file) && realpathSync(file) === bin;

  const inClone = existsSync(join(root, 'pnpm-workspace.yaml'));
  if (inClone && cwd === root) return 'npx pnpm thrum';
  // A package runner adds folders to the PATH that another terminal will not have.
  const onPath = path
    .split(delimiter)
    .filter((folder) => !folder.includes(`${sep}node_modules${sep}`))
    .map((folder) => join(folder, 'thrum'))
    .find((file) => existsSync(file));
  if (onPath && isThisThrum(onPath)) return 'thrum';
  if (isThisThrum(join(cwd, 'node_modules/thrum/bin/thrum.js'))) return 'npx thrum';
  return /^[\w./@+-]+$/.test(bin) ? `node ${bin}` : `node "${bin}"`;
}
