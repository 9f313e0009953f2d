import type { Beat } from '../board/beat';
import { lastShown, openBeats, restingBeat } from '../board/beats';
import type { Subject } from './subject';

/** A place to pause while stepping through a hand. */
export interface Stop {
  beat: Beat;
  /** The number of the reviewed seat's move that comes next, if it is that seat's choice here. */
  before?: number;
}

export function stopsOf({ replay: { steps }, people, seat }: Subject): Stop[] {
  return steps.flatMap((step, index) => {
    const previous = steps[index - 1];
    const resting = { ...restingBeat(step.scene), open: step.cards };
    const beats = previous ? openBeats([previous, step], () => people) : [resting];
    const shown = beats.find(({ notable }) => notable) ?? beats[lastShown(beats)] ?? resting;
    const caption = shown.caption ?? shown.aside;
    const happening = { beat: { ...shown, ...(caption && { caption }) } };
    if (steps[index + 1]?.by !== seat) return [happening];
    const choice = { beat: resting, before: index + 1 };
    return shown.notable ? [happening, choice] : [choice];
  });
}
