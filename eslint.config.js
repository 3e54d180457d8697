import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const impure = 'Pure code has no clock and no luck of its own: use the dice of the turn.';

export default defineConfig(
  { ignores: ['dist', 'build', 'coverage'] },
  js.configs.recommended,
  {
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ObjectExpression > SpreadElement > ObjectExpression',
          message: 'Write these properties in the outer object.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/{engine,rulebooks,workbook}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: impure }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: impure },
      ],
    },
  },
  {
    files: ['src/campaign/**/*.ts', 'src/main.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'HtmlService',
          'LockService',
          'PropertiesService',
          'ScriptApp',
          'Session',
          'Sheets',
          'SpreadsheetApp',
          'Utilities',
        ].map((name) => ({ name, message: "Only src/sheets touches Google's globals." })),
      ],
    },
  },
  {
    files: ['test/**/*.ts'],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.jest } },
  },
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
);
