import type { Card, Setup } from '../../engine/types';

export const RANKS = [...'23456789TJQKA'];
export const SUITS = [...'CDSH'];

export const isInPack = ({ ladder }: Setup, card: Card): boolean =>
  ladder.some(({ cards }) => cards.includes(card));

/** The cards of an ordinary pack that the game does without, in groups of one rank. */
export const leftOut = (setup: Setup): Card[][] =>
  RANKS.map((rank) => SUITS.map((suit) => rank + suit).filter((card) => !isInPack(setup, card))).filter(
    (cards) => cards.length,
  );
