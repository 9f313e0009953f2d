//! How the changes of who sits where are applied to a table.

use std::sync::Arc;

use alkort_rules::Seat;

use super::Table;
use crate::change::{DEFAULT_LEVEL, Occupant, Player};
use crate::company::{Application, Company, NewsKind};
use crate::credit::{FormerOccupant, former_occupant, last_hand_of};
use crate::key::Key;

impl Table {
    pub(super) fn company_mut(&mut self) -> &mut Company {
        Arc::make_mut(&mut self.company)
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
        let company = self.company_mut();
        company.lines_withheld.0.swap(from.index(), to.index());
        // An application means something else once its seat has changed owner.
        (company.applications[from], company.applications[to]) = (None, None);
    }

    pub(super) fn remove(&mut self, seat: Seat) {
        let key = self.player_at(seat).map(|player| player.key.clone());
        self.company_mut().kept_out.extend(key);
        self.see_off(seat, NewsKind::Removed);
        self.replace_occupant(seat, self.vacancy(seat));
    }

    pub(super) fn note_application(&mut self, seat: Seat, player: Player) {
        let number = self.seq;
        let company = self.company_mut();
        company.withdraw_applications_of(&player.key);
        company.applications[seat] = Some(Application { number, player });
    }

    /// The new key never sees the hand in play, because its holder might have another seat as well.
    pub(super) fn give_back(&mut self, seat: Seat, key: Key) {
        let Some(old) = self.player_at(seat).cloned() else { return };
        let player = Player { key, ..old.clone() };
        if self.played.turn().is_some() {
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
        let company = self.company_mut();
        for former in company.former.iter_mut().filter(|former| former.occupant.player() == Some(&old)) {
            former.occupant = Occupant::human(player.clone());
        }
        company.applications[seat] = None;
        company.report(NewsKind::Returned, seat, &player);
    }

    pub(super) fn make_host(&mut self, seat: Option<Seat>) {
        let host = seat.and_then(|seat| Some((seat, self.player_at(seat)?.clone())));
        if let Some((seat, player)) = &host {
            self.company_mut().report(NewsKind::Host, *seat, player);
        }
        self.host = host.map(|(_, player)| player.key);
    }

    pub(super) fn note_mover(&mut self, seat: Seat) {
        let hand = self.played.hands().len();
        if self.has_stand_in(seat) && self.company.stood_in[seat].last() != Some(&hand) {
            self.company_mut().stood_in[seat].push(hand);
        }
    }

    /// The seats for which a stand-in moved in hand `number`, counted from 1.
    pub(crate) fn stand_ins_of(&self, number: usize) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.company.stood_in[seat].contains(&number)).collect()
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
        self.company_mut().first_hand[seat] = next_hand;
        let last_hand = last_hand_of(&self.played, seat);
        let previous = std::mem::replace(&mut self.seats[seat], occupant);
        if last_hand > 0 && former_occupant(&self.company.former, seat, last_hand).is_none() {
            self.company_mut().former.push(FormerOccupant { seat, last_hand, occupant: previous });
        }
        self.waiting[seat] = None;
        self.skipping[seat] = false;
    }

    fn welcome(&mut self, seat: Seat) {
        let Some(player) = self.player_at(seat).cloned() else { return };
        let lines_said = self.lines_said;
        let company = self.company_mut();
        company.lines_withheld[seat] = if company.withholds_earlier_chat { lines_said } else { 0 };
        company.applications[seat] = None;
        company.withdraw_applications_of(&player.key);
        company.report(NewsKind::Joined, seat, &player);
        if self.may_become_host(seat) {
            self.make_host(Some(seat));
        }
    }

    fn see_off(&mut self, seat: Seat, how: NewsKind) {
        let Some(player) = self.player_at(seat).cloned() else { return };
        let company = self.company_mut();
        company.withholds_earlier_chat = true;
        company.applications[seat] = None;
        company.report(how, seat, &player);
    }
}
