/** Holds the built client, with its dependencies, to the oldest browsers. tests/compatibility.spec.ts runs it. */
import css from '@eslint/css';
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
import { defineConfig } from 'eslint/config';
import { OLDEST_BROWSERS } from './browsers';

/** The oldest browsers have these on arrays, and the linter cannot tell an array from an iterator. */
const ARRAY_METHODS = ['every', 'filter', 'find', 'flatmap', 'foreach', 'map', 'reduce', 'some'];

const scripts = {
  files: ['**/*.js'],
  extends: [compat.configs['flat/recommended'], esX.configs['flat/restrict-to-es2022']],
  settings: {
    browsers: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' ')),
    ignoreConditionalChecks: true,
    // Without these the screen goes dark as usual, and the app's icon has no badge.
    polyfills: ['navigator.wakeLock', 'navigator.setAppBadge'],
    'es-x': { aggressive: true },
  },
  rules: {
    'es-x/no-array-prototype-findlast-findlastindex': 'off',
    ...Object.fromEntries(ARRAY_METHODS.map((method) => [`es-x/no-iterator-prototype-${method}`, 'off'])),
  },
};

/** Beyond the baseline of 2022 is only what the oldest browsers have anyway, or what they look well without. */
const BASELINE = {
  available: 2022,
  allowAtRules: ['container', 'page'],
  allowUnits: ['cqmin', 'cqw'],
  allowProperties: [
    ...['accent-color', 'container-type', 'outline', 'user-select'],
    ...['field-sizing', 'forced-color-adjust', 'resize', 'text-wrap'],
  ],
};

export const BROWSER_LINTS = defineConfig(scripts, {
  files: ['**/*.css'],
  language: 'css/css',
  plugins: { css },
  rules: { 'css/use-baseline': ['error', BASELINE] },
});
