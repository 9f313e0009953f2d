import type { FluentBundle, FluentVariable } from '@fluent/bundle';
import type { Card } from '../../engine/types';
import { CARD_MARK, shownBundle } from './language.svelte';

export type Variables = Record<string, FluentVariable>;

/** A message to be put into words later, so that it follows a change of language. */
export type Words = () => string;

/** `id` is a message, or `message.attribute`. */
function patternOf(id: string): Parameters<FluentBundle['formatPattern']>[0] | null | undefined {
  const [name = '', attribute] = id.split('.');
  const message = shownBundle().getMessage(name);
  return attribute ? message?.attributes[attribute] : message?.value;
}

export const has = (id: string): boolean => Boolean(patternOf(id));

/** The message in the chosen language. Show it with `Text` if it can name a card. */
export function t(id: string, variables?: Variables): string {
  const pattern = patternOf(id);
  const faults: Error[] = pattern ? [] : [new Error('there is no such message')];
  const text = pattern ? shownBundle().formatPattern(pattern, variables, faults) : id;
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

/** Day and month. The months are messages, because Chromium does not know the Icelandic ones. */
export const shortDate = (date: Date): string =>
  t('short-date', { day: date.getDate(), month: date.getMonth() + 1 });

/** A number outside a message, with the language's decimal mark. */
export const decimal = (value: number, maximumFractionDigits = 1): string =>
  value.toLocaleString(shownBundle().locales, { maximumFractionDigits });
