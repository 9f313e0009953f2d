/** What has happened in a hand since a player last chose something. */
import type { Event, Scene, Seat } from '../../engine/types';
import { tributeText } from '../../board/beats';
import type { People } from '../../board/people';
import { t } from '../../ui/words';

const CHOICES = ['play', 'pass', 'exchange', 'give-back'];

export function isChoiceOf(seat: Seat | null, event: Event): boolean {
  return event.type === 'give-highest'
    ? event.to === seat
    : event.seat === seat && CHOICES.includes(event.type);
}

export function sinceLastChoice(seat: Seat, events: Event[]): Event[] {
  const last = events.findLastIndex((event) => isChoiceOf(seat, event));
  // The Pope learns only afterwards which card he has asked for.
  return events.slice(events[last]?.type === 'give-highest' ? last : last + 1);
}

/** Whether the event names a card that the table as a whole need not have seen. */
export function isPrivate(event: Event, people: People): boolean {
  if (!('card' in event) || !event.card || event.type === 'play') return false;
  return event.type !== 'show' || people.isPartner(event.seat);
}

/** Empty for what tells the viewer nothing, such as another's draw. */
export function eventText(event: Event, people: People, { titles }: Scene): string {
  const { seat } = event;
  switch (event.type) {
    case 'play':
      return people.about('plays', seat, { card: event.card });
    case 'trick':
      return people.about('takes-trick', seat);
    case 'show':
      return event.card ? people.about('shows', seat, { card: event.card }) : '';
    case 'draw':
      return event.card ? t('draws.own', { card: event.card }) : '';
    case 'pass':
      return people.about(titles ? 'pass-tribute' : 'pass-stock', seat);
    case 'weak':
    case 'exchange':
    case 'no-seven':
      return people.about(event.type, seat);
    default:
      return tributeText(event, people);
  }
}
