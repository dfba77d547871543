// Only the rules that Oxlint lacks. All others are in oxlint.config.js.
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { TEST_FILES } from './scripts/import-rules.js';

// Each of these reads or writes a time in the browser's zone.
const IN_BROWSER_ZONE = [
  'MemberExpression[object.name="Intl"][property.name="DateTimeFormat"]',
  'MemberExpression[property.name=/^to(Locale)?(Date|Time)String$/]',
  'MemberExpression[property.name=/^[gs]et(FullYear|Month|Date|Day|Hours|Minutes|TimezoneOffset)$/]',
  'MemberExpression[object.callee.name="Date"][property.name=/^to(Locale)?String$/]',
  'NewExpression[callee.name="Date"][arguments.length>1]',
].map((selector) => ({
  selector,
  message: "Times are in the company's zone: use useTimeZone with lib/format-time.ts or lib/zoned-time.ts.",
}));

export default defineConfig(
  { ignores: ['build', 'dist', 'data', ...TEST_FILES] },
  { files: ['**/*.js'], rules: { 'no-dupe-args': 'error', 'no-octal': 'error' } },
  {
    files: ['**/*.{ts,tsx,mts,cts}'],
    extends: [tseslint.configs.base],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { '@typescript-eslint/no-unused-destructure-type-properties': 'error' },
  },
  {
    files: ['packages/web/src/**/*.{ts,tsx}'],
    ignores: ['packages/web/src/lib/format-time.ts'],
    rules: { 'no-restricted-syntax': ['error', ...IN_BROWSER_ZONE] },
  },
);
