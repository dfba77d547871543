import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { noticesFor } from './notices.ts';

/** Makes a package of these files, and returns the notices for a bundle that includes one of them. */
function notices(files, bundled = 'index.js', manifest = { license: 'MIT' }) {
  const folder = mkdtempSync(join(tmpdir(), 'thrum-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const root = join(folder, 'node_modules/.pnpm/gauge@1/node_modules/@plant/gauge');
  const json = JSON.stringify({ name: '@plant/gauge', version: '1.2.3', ...manifest });
  for (const [name, text] of Object.entries({ ...files, 'package.json': json, [bundled]: '' })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return noticesFor([join(root, bundled), join(folder, 'own-source.ts')]);
}

it("gives a package's licence, and that of a bundled font but not of an unused part", () => {
  const files = { LICENSE: 'Own terms', 'fonts/LICENSE_SANS': 'Font terms', 'icc/LICENSE': 'Unused terms' };
  expect(notices(files, 'fonts/sans.ttf')).toMatch(
    /@plant\/gauge 1\.2\.3\nLicence: MIT\n\nOwn terms\n\nFont terms\n$/,
  );
});

it('takes the licence from the README when it has no file of its own', () => {
  const text = notices({ 'README.md': '# Gauge\n\nUsage\n\n## License\n\nCopyright Ada' });
  expect(text).toContain('Copyright Ada');
  expect(text).not.toContain('Usage');
});

it('refuses a package that names no licence', () => {
  expect(() => notices({}, 'index.js', {})).toThrow('@plant/gauge names no licence');
});
