import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  {
    ignores: [
      'src/engine/schema.d.ts',
      'src/hosts/device/built',
      'tests/stored',
      'test-results',
      'playwright-report',
    ],
  },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // The type checker reports undefined names, and also knows the names of types.
  { files: ['**/*.svelte'], rules: { 'no-undef': 'off' } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['tests/*.spec.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'page', property: 'route', message: 'Use intercept, which waits until it is in force.' },
      ],
    },
  },
);
