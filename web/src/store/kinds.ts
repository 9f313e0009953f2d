/**
 * The kinds of item that a device keeps, and what each must look like. Whatever is read is checked, and a
 * field that is only for show has a default, so that one bad field spoils nothing else.
 */
import * as v from 'valibot';
import { GAMES } from '../engine/games';
import type { Kept, KeptHand, KeptPad, Summary } from '../engine/types';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const texts = v.array(v.string());
export const orNull = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.nullable(schema), null);
const seat = v.picklist(['N', 'E', 'S', 'W']);
const flag = v.fallback(v.boolean(), false);
const people = v.fallback(v.array(v.object({ seat, name: v.string() })), []);

export const summary: v.GenericSchema<unknown, Summary> = v.object({
  game: v.fallback(v.picklist(GAMES), 'alkort'),
  version: v.fallback(count, 0),
  at: v.fallback(count, 0),
  your_turn: flag,
  hand: v.fallback(count, 0),
  finished_hands: v.fallback(count, 0),
  score: v.fallback(v.array(count), []),
  tricks: v.fallback(v.array(count), []),
  others: people,
  level: orNull(v.string()),
  practice: flag,
  outcome: orNull(v.picklist(['won', 'lost', 'over'])),
  rematch: orNull(v.string()),
  applicants: v.exactOptional(people),
  winners: v.exactOptional(v.fallback(v.array(seat), [])),
});

/** The engine checks the hands and the house rules when the pad is opened. */
export const pad = v.object({
  rules: v.object({ game: v.picklist(GAMES), rules: v.fallback(v.record(v.string(), v.unknown()), {}) }),
  first_dealer: seat,
  hands: v.array(v.unknown()),
  names: v.fallback(v.record(seat, v.string()), {}),
  at: count,
  changes: v.array(count),
}) as v.GenericSchema<unknown, KeptPad>;

export const judgedHand = v.object({
  choices: count,
  loss: v.number(),
  worth: v.number(),
  result: v.number(),
  mistakes: v.array(v.object({ move: count, habit: orNull(v.string()), loss: v.number() })),
}) as v.GenericSchema<unknown, KeptHand['judged']>;

export const handOfRecord = v.object({ record: v.string(), hand: count });

export type MergedKind = Exclude<keyof Kept, 'logs'>;

/** These go into an export, and the engine's `Kept` says what each is. */
export const MERGED_KINDS: { [Name in MergedKind]: v.GenericSchema<unknown, Kept[Name][string]> } = {
  matches: v.object({ summary: orNull(summary), last_entry: orNull(count), damaged: flag }),
  seats: texts,
  visits: texts,
  evenings: v.object({ tokens: texts, joined: orNull(v.object({ at: count, title: v.string() })) }),
  pads: pad,
  deal_sets: v.object({ plays: texts, links: v.fallback(texts, []) }),
  hands: v.object({
    game: v.picklist(GAMES),
    at: count,
    judged: judgedHand,
    cards: v.nullable(handOfRecord),
    drills: v.record(v.pipe(v.string(), v.digits()), v.object({ streak: count, due: v.nullable(count) })),
  }),
  earlier_help: v.object({ known_from: orNull(count), tricks: v.fallback(texts, []) }),
  lessons: v.boolean(),
  puzzles: v.boolean(),
};

/** These are about one table or evening, and mean something only on this device. */
export const OWN_KINDS = {
  /** How many hands' results, lines of chat and items of news have been seen, and whether the chat is muted. */
  seen: v.partial(v.object({ results: count, lines: count, news: count, muted: v.boolean() })),
  /** How many of the match's hands have been judged. */
  judged: count,
  /** The number of a request for a seat, until it is answered. */
  applications: count,
  /** The table's rematch is in the list, or was there. */
  rematch_listed: v.boolean(),
  /** This site's server has no such table or seat. */
  missing: v.boolean(),
  /** The last of an evening's tables to which the device has moved by itself. */
  moved_to: v.string(),
  /** When the page of an evening that is under way was last open. */
  attending: count,
};

export const KINDS = { ...MERGED_KINDS, ...OWN_KINDS };

export type Kind = keyof typeof KINDS;
export type ItemOf<Name extends Kind> = v.InferOutput<(typeof KINDS)[Name]>;

export const namesOf = <Name extends string>(kinds: Record<Name, unknown>): Name[] =>
  Object.keys(kinds) as Name[];

/** Undefined for what is no such item. */
export function checked<Name extends Kind>(kind: Name, stored: unknown): ItemOf<Name> | undefined {
  const { success, output } = v.safeParse(KINDS[kind], stored);
  return success ? (output as ItemOf<Name>) : undefined;
}
