import type { Room } from '../../engine/types';
import { t } from '../../ui/words';
import { nameOf, personIn } from './person';

/** Enough to say both who left and who is host. */
const MOST_AT_ONCE = 2;

/** What has happened to the people at a table since the news numbered `seen`, as far as it is worth saying. */
export function newsTexts(room: Room, seen: number): string[] {
  const texts = room.news.flatMap(({ number, kind, seat, name }) => {
    const now = room.seats.find((info) => info.seat === seat);
    const isYou = seat === room.you && !!now && personIn(now) === name;
    if (number <= seen) return [];
    if (isYou) return kind === 'host' ? [t('news-host.you')] : [];
    // Those who come before the start are seen to arrive.
    if (kind === 'joined' && now?.next_name !== name) return [];
    return [t(`news-${kind}`, { name: nameOf(name, seat) })];
  });
  return texts.slice(-MOST_AT_ONCE);
}
