/** The evenings that are going on for this device, whose news reaches it on any screen. */
import { items, setItem } from '../../store/items';

/** An evening that is never finished is let go so long after its page was last open. */
const FOLLOW_MS = 12 * 60 * 60 * 1000;

export const attendedEvenings = (): string[] =>
  items('attending').flatMap(([id, at]) => (Date.now() - at < FOLLOW_MS ? [id] : []));

export const noteAttending = (id: string, isAttending: boolean): Promise<unknown> =>
  setItem('attending', id, isAttending ? Date.now() : undefined);
