import type { Card, Game } from '../api/types';

/** A trick for four, which is cut short where fewer play. It holds under every house rule. */
export interface Example {
  cards: string;
  winner: Card;
  over?: Card;
  reason: string;
}

/** `id` names a message: its value is the text and `.title` the heading. */
export interface Chapter {
  id: string;
  examples?: Example[];
  ladder?: boolean;
}

const RANKING: Chapter = { id: 'rules-ranking', ladder: true };
const TRICKS: Chapter = {
  id: 'rules-tricks',
  examples: [
    { cards: 'JD 2H 6C 8H', winner: '2H', over: 'JD', reason: 'higher' },
    { cards: 'AC AS 6D JH', winner: 'AC', over: 'AS', reason: 'earlier-of-equals' },
  ],
};
const SEVENS: Chapter = {
  id: 'rules-sevens',
  examples: [{ cards: '7S KD 8C 3H', winner: '7S', reason: 'led-seven' }],
};
const RUBBISH: Chapter = {
  id: 'rules-rubbish',
  examples: [{ cards: 'KS 2C 9C 4D', winner: '2C', over: 'KS', reason: 'rubbish-takes' }],
};

const text = (...ids: string[]): Chapter[] => ids.map((id) => ({ id: `rules-${id}` }));

export const CHAPTERS: Record<Game, Chapter[]> = {
  alkort: [...text('aim-alkort'), RANKING, TRICKS, SEVENS, ...text('showing', 'drawing', 'match-alkort')],
  treikort: [...text('aim-treikort'), RANKING, TRICKS, SEVENS, ...text('pope', 'tribute', 'match-treikort')],
  'alkort-traditional': [
    ...text('aim-traditional'),
    RANKING,
    TRICKS,
    SEVENS,
    RUBBISH,
    ...text('stock', 'showing-partner', 'runs'),
  ],
  'alkort-two': [...text('aim-two'), RANKING, TRICKS, SEVENS, RUBBISH, ...text('stock', 'runs')],
  'treikort-traditional': [
    ...text('aim-treikort-traditional'),
    RANKING,
    TRICKS,
    SEVENS,
    ...text('pope', 'tribute', 'match-treikort'),
  ],
};
