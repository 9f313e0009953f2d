/** Judged hands, and the mistakes to practise, as this device keeps them. */
import type { Game } from '../api/types';
import { readItems, writeItems } from '../device/items';
import { rootOf } from '../device/logs';
import type { JudgedHand, Position } from './types';

export interface StoredHand extends JudgedHand {
  game: Game;
  /** When its match was last played, which orders the hands. */
  updated: number;
}

export interface StoredDrill extends Position {
  updated: number;
  streak: number;
  /** Null once it is learnt. */
  due: number | null;
}

const HANDS = 'hand/';
const DRILLS = 'drill/';

/** A match that was copied to another device counts once, and its hands sort in order. */
const matchPart = (table: string): string => `${rootOf(table)}/`;
const handPart = (table: string, hand: number): string => matchPart(table) + String(hand).padStart(4, '0');

export function storeHand(table: string, hand: Position['hand'], judged: StoredHand): Promise<void> {
  const drills = judged.mistakes.map(({ move: number }): [string, StoredDrill] => [
    `${DRILLS}${handPart(table, hand.hand)}/${number}`,
    { hand, number, streak: 0, due: judged.updated, updated: judged.updated },
  ]);
  return writeItems([[HANDS + handPart(table, hand.hand), judged], ...drills]);
}

/** Oldest first: those of one table, or all. */
export async function storedHands(table?: string): Promise<StoredHand[]> {
  const hands = await readItems<StoredHand>(HANDS + (table ? matchPart(table) : ''));
  return hands.map(([, hand]) => hand).sort((one, other) => one.updated - other.updated);
}

/** Those that are not yet learnt, the longest due first. */
export async function openDrills(): Promise<{ key: string; drill: StoredDrill; due: number }[]> {
  const drills = await readItems<StoredDrill>(DRILLS);
  return drills
    .flatMap(([key, drill]) => (drill.due === null ? [] : [{ key, drill, due: drill.due }]))
    .sort((one, other) => one.due - other.due);
}

export const storeDrill = (key: string, drill: StoredDrill): Promise<void> =>
  writeItems([[key, { ...drill, updated: Date.now() }]]);
