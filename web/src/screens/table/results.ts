import type { Round, Seat, SheetRow } from '../../engine/types';
import { countOf, type People, sumOf } from '../../board/people';
import { t } from '../../ui/words';

export interface HandResult {
  title: string;
  detail: string;
  /** Set for the rare results that deserve a flourish. */
  emblem: 'mitre' | 'fallen-mitre' | 'rose' | null;
}

const sentences = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(' ');

/** What a finished hand meant, for the viewer. */
export function resultOf(row: SheetRow, people: People): HandResult {
  return row.round ? treikortResult(row, row.round, people) : alkortResult(row, people);
}

function alkortResult({ points, tricks, won_by, run, run_name }: SheetRow, people: People): HandResult {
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

function treikortResult(row: SheetRow, round: Round, people: People): HandResult {
  const { pope, pope_before: before } = row;
  if (!row.pope_decided) {
    return {
      title: t('hand-over', { hand: round.hand }),
      detail: t('hand-over.left', { left: round.hands_left }),
      emblem: null,
    };
  }
  const tricksOf = (seat: Seat): { tricks: number } => ({ tricks: countOf(row.toward_pope, seat) });
  const fallen = before === pope ? null : before;
  const whyFallen = fallen && people.about('why-pope-falls', fallen, tricksOf(fallen));
  // An evening's round has its number of hands, whatever the rules would do.
  const goesOn = row.goes_on && !people.setup.hands && t(`why-extra-round-${row.goes_on}`);
  if (!pope) {
    return {
      title: fallen ? people.about('pope-falls', fallen) : t('no-pope'),
      detail: sentences(whyFallen, t('no-pope.detail'), goesOn),
      emblem: fallen ? 'fallen-mitre' : null,
    };
  }
  return {
    title: people.about(pope === before ? 'pope-stays' : 'pope-rises', pope),
    detail: sentences(
      people.about('pope-earned', pope, tricksOf(pope)),
      people.about(`why-pope-${row.pope_reason}`, pope),
      whyFallen,
      goesOn,
    ),
    emblem: 'mitre',
  };
}
