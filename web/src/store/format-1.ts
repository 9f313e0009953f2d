/** What 0.1 and 0.2 stored, in localStorage, IndexedDB and their exports, as today's items. */
import * as v from 'valibot';
import { GAMES } from '../engine/games';
import type { KeptHand } from '../engine/types';
import { isDeviceTable, rootOf } from './ids';
import {
  count,
  handOfRecord,
  type ItemOf,
  judgedHand,
  type Kind,
  orNull,
  pad,
  summary,
  texts,
} from './kinds';

export type Converted = { [Name in Kind]: { kind: Name; id: string; value: ItemOf<Name> } }[Kind];

const optional = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);
const someTexts = v.fallback(texts, []);

const Table = v.looseObject({
  token: optional(v.string()),
  friends: someTexts,
  aided: someTexts,
  hand: orNull(count),
  firstHand: orNull(count),
  judged: optional(count),
  resultsSeen: optional(count),
  linesRead: optional(count),
  newsSeen: optional(count),
});

function fromTable(id: string, stored: unknown): Converted[] {
  const old = v.parse(Table, stored);
  // 0.1 marked no help, so its hands never counted.
  const known_from = old.firstHand ?? (old.hand === null ? null : old.hand + 1);
  const converted: Converted[] = [];
  if (old.aided.length || (known_from ?? 1) > 1) {
    converted.push({ kind: 'earlier_help', id: rootOf(id), value: { known_from, tricks: old.aided } });
  }
  if (!old.token) return converted;
  const listed = v.parse(summary, {
    ...old,
    at: old['updated'],
    your_turn: old['yourTurn'],
    finished_hands: old['finished'],
    // The seats were not kept. They name only someone who has no name.
    others: old.friends.map((name) => ({ seat: 'N', name })),
  });
  converted.push(
    { kind: 'matches', id, value: { summary: listed, last_entry: null, damaged: false } },
    { kind: 'seen', id, value: { results: old.resultsSeen, lines: old.linesRead, news: old.newsSeen } },
  );
  if (!isDeviceTable(id)) converted.push({ kind: 'seats', id, value: [old.token] });
  if (old.judged) converted.push({ kind: 'judged', id, value: old.judged });
  if (listed.rematch) converted.push({ kind: 'rematch_listed', id, value: true });
  return converted;
}

function fromVisit(id: string, stored: unknown): Converted[] {
  const { token, application } = v.parse(v.object({ token: v.string(), application: orNull(count) }), stored);
  const visit: Converted = { kind: 'visits', id, value: [token] };
  return application === null ? [visit] : [visit, { kind: 'applications', id, value: application }];
}

function fromEvening(id: string, stored: unknown): Converted[] {
  const text = optional(v.string());
  const Evening = v.object({ token: text, title: text, movedTo: text, updated: optional(count) });
  const { token, title = '', movedTo, updated } = v.parse(Evening, stored);
  const value = { tokens: token ? [token] : [], joined: updated ? { at: updated, title } : null };
  const evening: Converted = { kind: 'evenings', id, value };
  return movedTo ? [evening, { kind: 'moved_to', id, value: movedTo }] : [evening];
}

function fromPad(id: string, stored: unknown): Converted[] {
  const old = v.parse(v.looseObject({ updated: count, earlier: v.fallback(v.array(count), []) }), stored);
  const value = v.parse(pad, { ...old, at: old.updated, changes: [...old.earlier, old.updated] });
  return [{ kind: 'pads', id, value }];
}

const fromDeals = (id: string, stored: unknown): Converted[] => [
  { kind: 'deal_sets', id, value: v.parse(v.object({ plays: someTexts, links: someTexts }), stored) },
];

function fromProgress(_: string, stored: unknown): Converted[] {
  const done = v.parse(v.object({ lessons: someTexts, puzzles: someTexts }), stored);
  return (['lessons', 'puzzles'] as const).flatMap((kind) =>
    done[kind].map((id) => ({ kind, id, value: true })),
  );
}

const BY_PREFIX = new Map([
  ['table', fromTable],
  ['visit', fromVisit],
  ['evening', fromEvening],
  ['pad', fromPad],
  ['deals', fromDeals],
  ['progress', fromProgress],
]);

/** One key of localStorage, less its `alkort.`. Null if it is none of theirs. It throws if that is damaged. */
export function fromStorage(key: string, stored: unknown): Converted[] | null {
  const [prefix = '', ...id] = key.split('.');
  return BY_PREFIX.get(prefix)?.(id.join('.'), stored) ?? null;
}

export const HAND_PREFIX = 'hand/';
export const DRILL_PREFIX = 'drill/';

const Hand = v.object({ game: v.picklist(GAMES), updated: count });
const Drill = v.object({ hand: handOfRecord, number: count, streak: count, due: v.nullable(count) });

/** Their keys are `hand/MATCH/HAND` and `drill/MATCH/HAND/MOVE`. `onDamaged` is given the key of a bad one. */
export function fromItems(stored: [string, unknown][], onDamaged: (key: string) => void): Converted[] {
  const hands = new Map<string, KeptHand>();
  for (const [key, old] of stored.filter(([key]) => key.startsWith(HAND_PREFIX))) {
    const judged = v.safeParse(judgedHand, old);
    if (judged.success && v.is(Hand, old)) {
      const hand = { game: old.game, at: old.updated, judged: judged.output, cards: null, drills: {} };
      hands.set(key.slice(HAND_PREFIX.length), hand);
    } else onDamaged(key);
  }
  for (const [key, old] of stored.filter(([key]) => key.startsWith(DRILL_PREFIX))) {
    const hand = hands.get(key.slice(DRILL_PREFIX.length, key.lastIndexOf('/')));
    if (hand && v.is(Drill, old)) {
      hand.cards = old.hand;
      hand.drills[old.number] = { streak: old.streak, due: old.due };
    } else onDamaged(key);
  }
  return [...hands].map(([id, value]) => ({ kind: 'hands', id, value }));
}
