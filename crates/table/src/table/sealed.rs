//! Who may see a table's cards while other tables have yet to play the same deals.

use alkort_rules::{Record, View};

use super::Table;
use crate::key::Key;
use crate::refusal::{Refusal, RefusalCode};
use crate::sheet::OpenHand;

impl Table {
    /// While it is, a hand is shown only to those who play it here.
    pub fn is_sealed(&self) -> bool {
        self.evening_place().is_some_and(|place| place.shared_deals.is_some()) && !self.room.is_revealed
    }

    /// Whether the holder of `key`, or a spectator, may know anything of hand `index`, counted from 0.
    pub(crate) fn shows_hand(&self, key: Option<&Key>, index: usize) -> bool {
        let seat = key.and_then(|key| self.playing_seat(key));
        !self.is_sealed() || seat.is_some_and(|seat| self.room.first_hand[seat] <= index)
    }

    /// `None` before the first deal, and for someone from whom the hand is sealed.
    pub(crate) fn view_for(&self, key: Option<&Key>) -> Option<View> {
        let mut view = self.played.view(key.and_then(|key| self.playing_seat(key)))?;
        let index = view.hand_index();
        if !self.shows_hand(key, index.saturating_sub(1)) {
            view.previous = None;
        }
        self.shows_hand(key, index).then_some(view)
    }

    /// The finished hands, if the holder of `key` may see them all.
    pub fn record_for(&self, key: Option<&Key>) -> Result<Record, Refusal> {
        self.require_shown(key, 0).map(|()| self.record())
    }

    /// Finished hand `number`, counted from 1, with its cards face up.
    pub fn open_hand_for(&self, key: Option<&Key>, number: usize) -> Result<OpenHand, Refusal> {
        self.require_shown(key, number.saturating_sub(1))?;
        OpenHand::numbered(&self.played, number)
    }

    fn require_shown(&self, key: Option<&Key>, index: usize) -> Result<(), Refusal> {
        if self.shows_hand(key, index) {
            return Ok(());
        }
        Err(RefusalCode::Sealed.because("other tables play the same cards; they open when the round is over"))
    }
}
