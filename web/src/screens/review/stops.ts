import type { Frame } from '../../engine/types';
import type { Beat } from '../../board/beat';
import { beatsOf, restingBeat } from '../../board/beats';
import type { Subject } from './subject';

/** A place to pause while stepping through a hand. */
export interface Stop {
  beat: Beat;
  /** The number of the reviewed seat's move that comes next, if it is that seat's choice here. */
  before?: number;
}

/** The beats that say something new: a trick won, the draws, each card of a tribute. */
const newsAmong = (beats: Beat[]): Beat[] =>
  beats.filter(({ caption }, index) => caption && caption !== beats[index - 1]?.caption);

export function stopsOf({ replay: { steps }, people, seat }: Subject): Stop[] {
  function beatsTo(step: Frame, previous: Frame | undefined): Beat[] {
    const beats = beatsOf({ ...step, ended: null }, previous?.scene ?? null, () => people);
    // The first beat of a deal only names the dealer.
    return beats.slice(step.dealt ? 1 : 0).map((beat) => ({ ...beat, open: step.cards }));
  }

  return steps.flatMap((step, index) => {
    const beats = beatsTo(step, steps[index - 1]);
    const news = newsAmong(beats).map((beat) => ({ beat }));
    const resting = { ...restingBeat(step.scene), open: step.cards };
    if (steps[index + 1]?.by === seat) return [...news, { beat: resting, before: index + 1 }];
    return news.length ? news : [{ beat: resting }];
  });
}
