import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import { expect, test } from './support/fixtures';
import { ROOT } from './support/server';

const SOURCE = join(ROOT, 'web/src');

const read = (folder: string, ending: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');

/** Each message and attribute of a language, with the variables that it needs. */
function messages(language: string) {
  const source = read(join(ROOT, 'messages', language), /\.ftl$/);
  const { body } = new FluentResource(source);
  expect(
    body.map(({ id }) => id),
    'an entry does not parse',
  ).toEqual(source.match(/^[\w-]+(?= =)/gm));
  const needs = (pattern: unknown) =>
    [...new Set(JSON.stringify(pattern).match(/(?<="var","name":")\w+/g))].sort();
  return Object.fromEntries(
    body.flatMap(({ id, value, attributes }) => [
      [id, needs(value)],
      ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, needs(pattern)]),
    ]),
  );
}

test('English and Icelandic have the same messages, with the same variables', () => {
  expect(messages('is')).toEqual(messages('en'));
});

test('every message that the source names exists', () => {
  const named = read(SOURCE, /\.(ts|svelte)$/).match(/(?<=\b(t|about|aboutAll)\(')[\w.-]+(?=')/g) ?? [];
  expect(named.length).toBeGreaterThan(100);
  const known = messages('en');
  expect(named.filter((id) => !(id in known))).toEqual([]);
});

test('every error, reason and lesson that the server can give has words', async ({ server }) => {
  const { schemas } = (await server.api('GET', 'openapi.json')).components;
  const lessons: string[] = (await server.api('GET', 'lessons')).flatMap((course) => course.lessons);
  const kinds = (name: string): string[] =>
    schemas[name].oneOf.map(({ properties }) => properties.kind.enum[0]);
  // The faults of a record are not in the API's description, but each has an English message in the rules crate.
  const faults = read(join(ROOT, 'crates/rules/src'), /\.rs$/)
    .match(/(?<=#\[error\(\s*"[^\n]*"\s*\)\]\s*)\w+/g)
    ?.map((name) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase());
  expect(faults).toContain('dealt-twice');
  const needed = [
    ...[...schemas.ErrorCode.enum, ...(faults ?? [])].map((code) => `error-${code}`),
    ...kinds('TrickReason').map((kind) => `reason-${kind}`),
    ...kinds('HintReason').map((kind) => `hint-${kind}`),
    ...kinds('Contrast').map((kind) => `contrast-${kind}`),
    ...schemas.Habit.enum.flatMap((habit: string) => [`habit-${habit}`, `habit-${habit}.advice`]),
    ...lessons.flatMap((id) => ['', '.title', '.right', '.wrong'].map((part) => `lesson-${id}${part}`)),
  ];
  const known = messages('en');
  expect(needed.filter((id) => !(id in known))).toEqual([]);
});
