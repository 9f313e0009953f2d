import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Card } from '../api/types';
import { type Settings, settings } from '../device/settings.svelte';

export type Variables = Record<string, FluentVariable>;

/** A message to be put into words later, so that it follows a change of language. */
export type Words = () => string;

const files = import.meta.glob<string>('../../../messages/*/*.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Brackets a card in a message. Names and chat cannot hold control characters, so they cannot forge it. */
const CARD_MARK = '\u001f';

const cardToken = (card: Card): string => CARD_MARK + card + CARD_MARK;

function bundleFor(language: Settings['language']): FluentBundle {
  const bundle = new FluentBundle(language, {
    useIsolating: false,
    functions: { CARD: ([card]) => cardToken(String(card?.valueOf())) },
  });
  for (const [path, source] of Object.entries(files)) {
    if (path.includes(`/${language}/`)) bundle.addResource(new FluentResource(source));
  }
  return bundle;
}

const bundles = { en: bundleFor('en'), is: bundleFor('is') };

/** `id` is a message, or `message.attribute`. */
function patternOf(id: string): Parameters<FluentBundle['formatPattern']>[0] | null | undefined {
  const [name = '', attribute] = id.split('.');
  const message = bundles[settings.language].getMessage(name);
  return attribute ? message?.attributes[attribute] : message?.value;
}

export const has = (id: string): boolean => Boolean(patternOf(id));

/** The message in the chosen language. Show it with `Text` if it can name a card. */
export function t(id: string, variables?: Variables): string {
  const pattern = patternOf(id);
  const faults: Error[] = pattern ? [] : [new Error('there is no such message')];
  const text = pattern ? bundles[settings.language].formatPattern(pattern, variables, faults) : id;
  for (const fault of faults) console.error(`message ${id}: ${fault.message}`);
  // Line breaks in a message file are only there to keep its lines short.
  return text.replaceAll('\n', ' ');
}

/** Plain text at even places and cards at odd ones. */
export const pieces = (text: string): string[] => text.split(CARD_MARK);

/** Fluent reads `[2]` as a number, which only a number matches. */
const rankOf = (card: Card): string | number => Number(card.charAt(0)) || card.charAt(0);

export const cardName = (card: Card): string => t('card-name', { rank: rankOf(card), suit: card.charAt(1) });

export const rankLetter = (card: Card): string => t('rank-letter', { rank: rankOf(card) });

/** A message with its cards spelt out, for labels and screen readers. */
export const spoken = (text: string): string =>
  pieces(text)
    .map((piece, index) => (index % 2 ? cardName(piece) : piece))
    .join('');

export const list = (items: string[]): string =>
  items.length > 1
    ? t('list', { most: items.slice(0, -1).join(', '), last: items.at(-1) ?? '' })
    : items.join();
