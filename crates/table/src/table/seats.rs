//! How the changes of who sits where are applied to a table.

use std::sync::Arc;

use alkort_rules::Seat;

use super::Table;
use crate::change::{DEFAULT_LEVEL, Occupant, Player};
use crate::credit::{FormerOccupant, former_occupant, last_hand_of};
use crate::key::Key;
use crate::room_state::{Application, NewsKind, RoomState};

impl Table {
    pub(super) fn room_mut(&mut self) -> &mut RoomState {
        Arc::make_mut(&mut self.room)
    }

    /// Replaces whoever had the seat or was waiting for it.
    pub(super) fn seat(&mut self, seat: Seat, occupant: Occupant) {
        if self.player_at(seat) == occupant.player() {
            return self.replace_occupant(seat, occupant);
        }
        self.see_off(seat, NewsKind::Left);
        self.replace_occupant(seat, occupant);
        self.settle_host();
        self.welcome(seat);
    }

    pub(super) fn seat_at_next_deal(&mut self, seat: Seat, player: Player) {
        self.waiting[seat] = Some(player);
        self.welcome(seat);
    }

    pub(super) fn swap_seats(&mut self, from: Seat, to: Seat) {
        self.seats.0.swap(from.index(), to.index());
        let room = self.room_mut();
        room.lines_withheld.0.swap(from.index(), to.index());
        // An application means something else once its seat has changed owner.
        (room.applications[from], room.applications[to]) = (None, None);
    }

    pub(super) fn remove(&mut self, seat: Seat) {
        let key = self.player_at(seat).map(|player| player.key.clone());
        self.room_mut().kept_out.extend(key);
        self.see_off(seat, NewsKind::Removed);
        self.replace_occupant(seat, self.vacancy(seat));
    }

    pub(super) fn note_application(&mut self, seat: Seat, player: Player) {
        let number = self.seq;
        let room = self.room_mut();
        room.withdraw_applications_of(&player.key);
        room.applications[seat] = Some(Application { number, player });
    }

    /// The new key never sees the hand in play, because its holder might have another seat as well. A bot
    /// finishes that hand, which stays his as with a stand-in.
    pub(super) fn give_back(&mut self, seat: Seat, key: Key) {
        let Some(old) = self.player_at(seat).cloned() else { return };
        let player = Player { key, ..old.clone() };
        if self.played.turn().is_some() {
            if self.waiting[seat].is_none() {
                let (last_hand, occupant) = (self.played.hands().len(), self.seats[seat].clone());
                let room = self.room_mut();
                room.former.push(FormerOccupant { seat, last_hand, occupant });
                room.stood_in[seat].push(last_hand);
            }
            self.replace_occupant(seat, self.vacancy(seat));
            self.waiting[seat] = Some(player.clone());
        } else if self.waiting[seat].is_some() {
            self.waiting[seat] = Some(player.clone());
        } else {
            self.seats[seat] = Occupant::human(player.clone());
        }
        if self.host.as_ref() == Some(&old.key) {
            self.host = Some(player.key.clone());
        }
        let room = self.room_mut();
        for former in room.former.iter_mut().filter(|former| former.occupant.player() == Some(&old)) {
            former.occupant = Occupant::human(player.clone());
        }
        room.applications[seat] = None;
        room.report(NewsKind::Returned, seat, &player);
    }

    pub(super) fn make_host(&mut self, seat: Option<Seat>) {
        let host = seat.and_then(|seat| Some((seat, self.player_at(seat)?.clone())));
        if let Some((seat, player)) = &host {
            self.room_mut().report(NewsKind::Host, *seat, player);
        }
        self.host = host.map(|(_, player)| player.key);
    }

    pub(super) fn note_mover(&mut self, seat: Seat) {
        let hand = self.played.hands().len();
        if self.has_stand_in(seat) && self.room.stood_in[seat].last() != Some(&hand) {
            self.room_mut().stood_in[seat].push(hand);
        }
    }

    /// The seats for which a stand-in moved in hand `number`, counted from 1.
    pub(crate) fn stand_ins_of(&self, number: usize) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.room.stood_in[seat].contains(&number)).collect()
    }

    /// In the logs of 0.1 a host leaves without naming a successor, who is then the first player.
    fn settle_host(&mut self) {
        if self.host.is_some() && self.host_seat().is_none() {
            let successor = self.players().next().map(|(seat, _)| seat);
            self.make_host(successor);
        }
    }

    /// What a seat holds when its player has gone. No seat is ever open once play has started.
    pub(crate) fn vacancy(&self, seat: Seat) -> Occupant {
        let level = self.bot_at(seat).unwrap_or(DEFAULT_LEVEL);
        if self.is_started() { Occupant::Bot { level } } else { Occupant::Open }
    }

    fn replace_occupant(&mut self, seat: Seat, occupant: Occupant) {
        let next_hand = self.played.hands().len();
        self.room_mut().first_hand[seat] = next_hand;
        let last_hand = last_hand_of(&self.played, seat);
        let previous = std::mem::replace(&mut self.seats[seat], occupant);
        if last_hand > 0 && former_occupant(&self.room.former, seat, last_hand).is_none() {
            self.room_mut().former.push(FormerOccupant { seat, last_hand, occupant: previous });
        }
        self.waiting[seat] = None;
        self.skipping[seat] = false;
    }

    fn welcome(&mut self, seat: Seat) {
        let Some(player) = self.player_at(seat).cloned() else { return };
        let lines_said = self.lines_said;
        let room = self.room_mut();
        room.lines_withheld[seat] = if room.withholds_earlier_chat { lines_said } else { 0 };
        room.applications[seat] = None;
        room.withdraw_applications_of(&player.key);
        room.report(NewsKind::Joined, seat, &player);
        if self.may_become_host(seat) {
            self.make_host(Some(seat));
        }
    }

    fn see_off(&mut self, seat: Seat, how: NewsKind) {
        let Some(player) = self.player_at(seat).cloned() else { return };
        let room = self.room_mut();
        room.withholds_earlier_chat = true;
        room.applications[seat] = None;
        room.report(how, seat, &player);
    }
}
