import type { Room, Seat } from '../engine/types';
import { People } from './people';

/** Those who played a hand, who need not be those who sit there now. `bottom` is drawn nearest. */
export function peopleOfHand(room: Room, hand: number, bottom?: Seat | null): People {
  const seats = room.seats.map(({ seat, kind, name, bot }) => {
    // A latecomer waits behind a bot.
    const now = { seat, kind, name, bot, you: seat === room.you && kind === 'human' };
    return room.former.find((former) => former.seat === seat && former.last_hand >= hand) ?? now;
  });
  const you = seats.find(({ you }) => you)?.seat ?? null;
  return new People(room.setup, you, seats, bottom ?? you);
}
