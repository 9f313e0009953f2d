/** What the wall shows in turn: the seating of a round that is being played, and then the standings. */
import type { EveningRound, EveningView, Standing } from '../../../hosts/evening-host';
import { t } from '../../../ui/words';
import type { Evening } from '../evening.svelte';
import { sidesAt } from '../words';
import { inGroupsOf, type Page, pagesOf, type Room, widthOfNames } from './layout';

/** A table, or some of those who rest. */
export interface Group {
  heading: string;
  /** Partners come together. */
  sides: string[][];
}

export type Slide =
  | ({ kind: 'guests' } & Page<string>)
  | ({ kind: 'seating' } & Page<Group>)
  | ({ kind: 'standings' } & Page<Standing>);

/** In ems, as the page's styles have them. */
const LINE = 1.25;
const GROUP_MARGINS = 1;
const STANDINGS_ROW = 1.62;
const STANDINGS_FIGURES = 12.5;

function groupsOf(evening: Evening, { tables, resting }: EveningRound): Group[] {
  const isMixed = tables.some(({ id }) => id !== null);
  const seated = tables.map((table) => {
    const cards = isMixed && table.id === null ? ` · ${t('evening-table.real-cards')}` : '';
    return { heading: t('evening-table', { table: table.number }) + cards, sides: sidesAt(evening, table) };
  });
  const names = resting.map((guest) => evening.guestName(guest));
  const rests = inGroupsOf(tables[0]?.seats.length ?? 1, names);
  return [...seated, ...rests.map((some) => ({ heading: t('evening-table.resting'), sides: [some] }))];
}

function seatingSlides(evening: Evening, round: EveningRound, room: Room): Slide[] {
  const groups = groupsOf(evening, round);
  const width = 1 + widthOfNames(groups.flatMap(({ heading, sides }) => [heading, ...sides.flat()]));
  const height = LINE * (1 + (round.tables[0]?.seats.length ?? 0)) + GROUP_MARGINS;
  return pagesOf(groups, { width, height }, room).map((page) => ({ kind: 'seating', ...page }));
}

export function slidesOf(evening: Evening, { rounds, standings }: EveningView, room: Room): Slide[] {
  const [round, names] = [rounds.at(-1), standings.map(({ guest }) => evening.guestName(guest))];
  const width = widthOfNames(names);
  if (!round)
    return pagesOf(names, { width, height: LINE }, room).map((page) => ({ kind: 'guests', ...page }));

  const row = { width: width + STANDINGS_FIGURES, height: STANDINGS_ROW, heading: STANDINGS_ROW };
  const ranking = pagesOf(standings, row, room).map((page): Slide => ({ kind: 'standings', ...page }));
  if (round.phase === 'over') return ranking;
  return [...seatingSlides(evening, round, room), ...(standings.some(({ hands }) => hands) ? ranking : [])];
}
