/** A pad in words. The screen, the shared text and the shared picture are all made from this. */
import type { PadRow, PadScore, Seat, Tally } from '../../../engine/types';
import { countOf } from '../../../board/people';
import { shortDate, t } from '../../../ui/words';
import type { OpenPad } from './open-pad.svelte';
import type { WritablePad } from './pad';

export interface SheetLine {
  label: string;
  /** One for each side. */
  cells: string[];
  endsRound?: boolean;
}

export interface PadLines {
  head: SheetLine;
  hands: SheetLine[];
  foot: SheetLine[];
}

export interface PadSheet extends PadLines {
  title: string;
  /** Who has won, or nothing yet. */
  result: string;
}

function cell({ points, run_name, pope, pope_decided, round }: PadRow, seat: Seat): string {
  const count = countOf(points, seat);
  if (pope_decided && pope === seat) return `${count} (${t('role-pope')})`;
  if (count && run_name) return `${count} (${t(run_name)})`;
  return count || round ? String(count) : '–';
}

/** Of every hand that is written, whether it counts or not. */
export const pointsOfHands = ({ rows, uncounted }: PadScore): Tally[] => [
  ...rows.map(({ points }) => points),
  ...uncounted,
];

export function linesOf({ score, people }: WritablePad): PadLines {
  const seats = people.sides.flatMap((side) => side.slice(0, 1));
  const sum = (id: string, tally: Tally | null): SheetLine[] =>
    tally ? [{ label: t(id), cells: seats.map((seat) => String(countOf(tally, seat))) }] : [];
  return {
    head: { label: t('sheet.hand'), cells: people.sides.map((side) => people.sideLabel(side)) },
    hands: pointsOfHands(score).map((points, index) => {
      const row = score.rows[index];
      return {
        label: String(index + 1),
        cells: seats.map((seat) => (row ? cell(row, seat) : `(${countOf(points, seat)})`)),
        endsRound: row?.round?.hands_left === 0,
      };
    }),
    foot: [...sum('sheet.total', score.totals), ...sum('sheet.titles', score.titles)],
  };
}

export function sheetOf(pad: OpenPad): PadSheet {
  const { score, stored, people } = pad;
  return {
    title: `${t(`game-${score.setup.game}`)}, ${shortDate(new Date(stored.at))}`,
    result: score.next.kind === 'over' ? people.aboutAll('match-won', score.next.winners) : '',
    ...linesOf(pad),
  };
}

/** Messengers use a proportional font, so the columns are parted by a mark and not lined up. */
export function sheetText({ title, result, head, hands, foot }: PadSheet): string {
  const lines = [head, ...hands, ...foot].map(({ label, cells }) => `${label}: ${cells.join(' | ')}`);
  return [title, ...(result ? [result] : []), '', ...lines].join('\n');
}
