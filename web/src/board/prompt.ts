import type { Card, HintReason, Move, Scene, Seat } from '../engine/types';
import { t } from '../ui/words';
import type { People } from './people';

/** The card that a move names: `KD`, `keep:KD` and `give:KD` all name KD. */
export function cardOf(move: Move): Card | null {
  return move === 'pass' || move.startsWith('take:') ? null : move.slice(-2);
}

/** What a move's button says. */
export function moveLabel(move: Move, people: People, scene: Scene): string {
  if (move === 'pass') return t(`move-pass.${scene.phase.kind}`);
  if (move.startsWith('take:')) return t('move-take', { name: people.name(move.slice(-1) as Seat) });
  return t(`move-${move.includes(':') ? move.slice(0, 4) : 'play'}`, { card: move.slice(-2) });
}

/** A fact that speaks for a hinted or a better move. */
export const reasonText = (reason: HintReason, people: People): string =>
  t(`hint-${reason.kind}`, { ...reason, ...('from' in reason && { from: people.name(reason.from) }) });

/** Whom the table waits for, and for what. */
export function promptFor({ turn, phase, trick }: Scene, people: People): string {
  if (!turn) return '';
  if (phase.kind === 'give') return people.about('prompt-give', turn, { to: people.name(phase.to) });
  if (phase.kind !== 'play') return people.about(`prompt-${phase.kind}`, turn);
  const winning = trick?.plays.find(({ seat }) => seat === trick.winner);
  if (!winning) return people.about('prompt-lead', turn);
  const id = people.isPartner(winning.seat) ? 'partner-winning' : 'winning';
  return `${people.about('prompt-follow', turn)} ${people.about(id, winning.seat, { card: winning.card })}`;
}
