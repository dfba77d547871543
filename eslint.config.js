// Only the rules that Oxlint lacks. All others are in oxlint.config.js.
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { TEST_FILES } from './scripts/import-rules.js';

export default defineConfig(
  { ignores: ['build', 'dist', 'data', ...TEST_FILES] },
  { files: ['**/*.js'], rules: { 'no-dupe-args': 'error', 'no-octal': 'error' } },
  {
    files: ['**/*.{ts,tsx,mts,cts}'],
    extends: [tseslint.configs.base],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { '@typescript-eslint/no-unused-destructure-type-properties': 'error' },
  },
);
