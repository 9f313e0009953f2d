import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';
import { BROWSER_LINTS } from '../build/browser-lints';
import { ROOT } from './support/server';

const linter = new ESLint({ cwd: ROOT, overrideConfigFile: true, overrideConfig: BROWSER_LINTS });
const faultsIn = (results: ESLint.LintResult[]) =>
  results.flatMap(({ messages }) => messages.map(({ message }) => message));

test('the built client uses nothing that the oldest browsers lack', async () => {
  expect(faultsIn(await linter.lintFiles('crates/server/assets/**/*.{js,css}'))).toEqual([]);
});

test('the linter finds features that are too new, and passes those that are not', async () => {
  const lint = async (filePath: string, text: string) => faultsIn(await linter.lintText(text, { filePath }));
  for (const script of ['a.toSorted()', 'requestIdleCallback(b)', 'Promise.withResolvers()']) {
    expect(await lint('a.js', script), script).not.toEqual([]);
  }
  for (const style of [
    'a:has(b) { top: 0 }',
    'a { grid-template-rows: subgrid }',
    '@starting-style { a { top: 0 } }',
  ]) {
    expect(await lint('a.css', style), style).not.toEqual([]);
  }
  expect(
    await lint('a.js', 'a.findLast(b); AbortSignal.timeout(1); structuredClone(a); navigator.locks'),
  ).toEqual([]);
  expect(await lint('a.css', 'a:is(b) { width: min(1cqw, 1dvh); inset: 0 }')).toEqual([]);
});
