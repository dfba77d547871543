import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { importRules, TEST_FILES } from './scripts/import-rules.js';

export default defineConfig(
  { ignores: ['build', 'dist', 'data'] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  { files: ['packages/web/src/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['packages/domain/src/**'],
    ignores: TEST_FILES,
    rules: { 'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'fetch', 'setTimeout'] },
  },
  {
    // Tests carry no annotations and are not type-checked, so rules that need types cannot judge them.
    files: [...TEST_FILES, '**/*.js'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  importRules,
);
