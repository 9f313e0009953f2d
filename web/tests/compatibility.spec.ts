import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { missingFromScript } from './compatibility/scripts';
import { missingFromStyles } from './compatibility/styles';
import { expect, test } from './support/fixtures';
import { ROOT } from './support/server';

const BUILT = join(ROOT, 'crates/server/assets');

/** What the client may use although an old browser lacks it, and what that browser does instead. */
const HARMLESS = {
  'globalThis.Temporal': 'Fluent looks whether it is there',
  'Symbol.dispose': 'wasm-bindgen looks whether it is there',
  '.capture()': 'Svelte’s own method of that name',
  '.move()': 'the table’s own method of that name',
  '.watch()': 'the table’s own method of that name',
  'navigator.wakeLock': 'the screen goes dark as usual',
  'navigator.canShare': 'a score pad is saved or copied instead',
  'navigator.share': 'is offered only where canShare says so',
  'navigator.setAppBadge': 'the app’s icon has no badge',
  Notification: 'notifying is not offered',
  'Notification.permission': 'is read only where there are notifications',
  'Notification.requestPermission': 'is asked only where there are notifications',
  '@page': 'the crib is printed with the browser’s own margins',
  '-webkit-tap-highlight-color': 'shows no highlight to begin with',
  cursor: 'a phone has no cursor',
  'field-sizing': 'a field keeps its height, and scrolls',
  'forced-color-adjust': 'Safari has no forced colours',
  resize: 'a phone has no handle to resize by',
  'text-wrap': 'lines are filled one by one',
};

function missingFromBuild(ending: string, missingFrom: (source: string) => string[]) {
  const names = readdirSync(BUILT, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith(ending),
  );
  expect(names).not.toEqual([]);
  return names.flatMap((name) =>
    missingFrom(readFileSync(join(BUILT, name), 'utf8'))
      .filter((feature) => !(feature.split(': ')[0] in HARMLESS))
      .map((feature) => `${name}: ${feature}`),
  );
}

test('the built client uses nothing that the oldest browsers lack', () => {
  expect([
    ...missingFromBuild('.js', missingFromScript),
    ...missingFromBuild('.css', missingFromStyles),
  ]).toEqual([]);
});

test('the check finds features that are too new, and passes those that are not', () => {
  expect(
    missingFromScript(`navigator.userActivation; new CompressionStream(); a.toSorted(); AbortSignal.any([]);
      requestIdleCallback(b); Promise.withResolvers; RegExp(\`(?<=a)\`); c.showPopover();
      a.findLast(b); AbortSignal.timeout(1); structuredClone(a); a.CompressionStream; navigator.locks`),
  ).toEqual([
    'navigator.userActivation',
    'CompressionStream',
    '.toSorted()',
    'AbortSignal.any',
    'requestIdleCallback',
    'Promise.withResolvers',
    'lookbehind',
    '.showPopover()',
  ]);
  expect(
    missingFromStyles(`@media (width <= 3rem) { a:has(b) { --tint: color-mix(in srgb, red, blue); height: 1lh } }
      a { grid-template-rows: subgrid; field-sizing: content } @starting-style { a { color: red } }
      @media (max-width: 3rem) { a:is(b) { width: min(1cqw, 1dvh) } } @container (width <= 3rem) { a { inset: 0 } }`),
  ).toEqual([
    '@media ranges',
    ':has',
    'color-mix()',
    'lh',
    'grid-template-rows: subgrid',
    'field-sizing',
    '@starting-style',
  ]);
});
