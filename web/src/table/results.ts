import type { SheetRow } from '../api/types';
import { countOf, type People, sumOf } from '../board/people';
import { t } from '../i18n';

const ROUND_HANDS = 3;
const MUKUR = 5;

export function roundOf(handNumber: number): { round: number; hand: number } {
  return { round: Math.ceil(handNumber / ROUND_HANDS), hand: ((handNumber - 1) % ROUND_HANDS) + 1 };
}

export const runName = (run: number): string => t(run > MUKUR ? 'stroka' : 'mukur');

export interface Verdict {
  title: string;
  detail: string;
  /** Set for the rare results that deserve a flourish. */
  emblem: 'mitre' | 'fallen-mitre' | 'rose' | null;
}

/** What a finished hand meant, for the viewer. */
export function verdictOf(row: SheetRow, people: People): Verdict {
  return row.toward_pope ? treikortVerdict(row, people) : alkortVerdict(row, people);
}

function alkortVerdict({ points, tricks, run }: SheetRow, people: People): Verdict {
  const scored = (side: typeof people.clockwise): boolean => sumOf(points, side) > 0;
  const winners = people.sides.find(scored) ?? [];
  const losers = people.sides.find((side) => !scored(side)) ?? [];
  const won = people.aboutAll('hand-won', winners);
  const variables = {
    won: sumOf(tricks, winners),
    lost: sumOf(tricks, losers),
    points: countOf(points, winners[0] ?? 'N'),
  };
  return run
    ? { title: `${runName(run)}!`, detail: `${won}. ${t('hand-run', { run })}`, emblem: 'rose' }
    : { title: won, detail: t('hand-score', variables), emblem: null };
}

function treikortVerdict(row: SheetRow, people: People): Verdict {
  const { pope, pope_before: before } = row;
  if (!row.pope_decided) {
    const { hand } = roundOf(row.number);
    return {
      title: t('hand-over', { hand }),
      detail: t('hand-over.left', { left: ROUND_HANDS - hand }),
      emblem: null,
    };
  }
  const fall = before && before !== pope ? people.about('pope-falls', before) : '';
  if (!pope) {
    const emblem = fall ? 'fallen-mitre' : null;
    return { title: fall || t('no-pope'), detail: t('no-pope.detail'), emblem };
  }
  const detail = people.about('pope-earned', pope, { tricks: countOf(row.toward_pope, pope) });
  const title = people.about(pope === before ? 'pope-stays' : 'pope-rises', pope);
  return { title, detail: fall ? `${detail} ${fall}.` : detail, emblem: 'mitre' };
}
