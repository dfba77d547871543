// npm runs this in its own clone when it installs Thrum from a git URL, and then packs the result.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import process from 'node:process';

// pnpm runs it at every install, where nothing needs the build yet.
const underPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');

if (!underPnpm && !existsSync('build/web/index.html')) {
  // Without CI, pnpm would ask before it replaces the node_modules that npm has made.
  const options = { stdio: 'inherit', env: { ...process.env, CI: 'true' } };
  execSync('npx --yes pnpm install --frozen-lockfile', options);
  execSync('npx --yes pnpm build', options);
}
