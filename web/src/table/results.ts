import type { Round, SheetRow } from '../api/types';
import { countOf, type People, sumOf } from '../board/people';
import { t } from '../i18n';

export interface Verdict {
  title: string;
  detail: string;
  /** Set for the rare results that deserve a flourish. */
  emblem: 'mitre' | 'fallen-mitre' | 'rose' | null;
}

/** What a finished hand meant, for the viewer. */
export function verdictOf(row: SheetRow, people: People): Verdict {
  return row.round ? treikortVerdict(row, row.round, people) : alkortVerdict(row, people);
}

function alkortVerdict({ points, tricks, won_by, run, run_name }: SheetRow, people: People): Verdict {
  const winners = people.clockwise.filter((seat) => won_by.includes(seat));
  const losers = people.clockwise.filter((seat) => !won_by.includes(seat));
  const won = people.aboutAll('hand-won', winners);
  const variables = {
    won: sumOf(tricks, winners),
    lost: sumOf(tricks, losers),
    points: countOf(points, winners[0] ?? 'N'),
  };
  return run && run_name
    ? { title: `${t(run_name)}!`, detail: `${won}. ${t('hand-run', { run })}`, emblem: 'rose' }
    : { title: won, detail: t('hand-score', variables), emblem: null };
}

function treikortVerdict(row: SheetRow, round: Round, people: People): Verdict {
  const { pope, pope_before: before } = row;
  if (!row.pope_decided) {
    return {
      title: t('hand-over', { hand: round.hand }),
      detail: t('hand-over.left', { left: round.hands_left }),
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
