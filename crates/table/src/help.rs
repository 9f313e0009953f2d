//! Hints, the tutor and taking back. The log marks each, since such moves show nothing of how well one plays.

use alkort_bots::Hint;
use alkort_rules::{Move, View};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::change::{Change, Switch};
use crate::key::Key;
use crate::play::require_version;
use crate::refusal::{Refusal, RefusalCode};
use crate::table::{Table, trick_in_play};

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct TableHint {
    /// The version that the hint is for.
    pub version: u64,
    #[serde(flatten)]
    pub hint: Hint,
}

/// A finished hand that shows how well its player plays.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct CountedHand {
    /// From 1.
    pub number: usize,
    /// The tricks in which he had help, from 1. The stock and the tribute are trick 0.
    pub helped: Vec<usize>,
    /// Tells it from the same hand played otherwise, in a copy of the match.
    pub fingerprint: String,
}

/// Practice does not count, nor does a shared device, nor a hand in which anyone else moved for him.
pub fn counted_hands(table: &Table, key: &Key) -> Vec<CountedHand> {
    let counts = !table.practice && !table.is_single_hand() && !table.is_on(Switch::PassAndPlay);
    let Some(seat) = table.playing_seat(key).filter(|_| counts) else { return Vec::new() };
    let finished = (1..=table.played.finished_hands()).zip(table.played.hands());
    let own = finished.skip(table.room.first_hand[seat]);
    own.filter(|(number, _)| !table.room.stood_in[seat].contains(number))
        .map(|(number, hand)| CountedHand {
            number,
            helped: table.helped_tricks(seat, number),
            fingerprint: fingerprint(&format!(
                "{seat}{}",
                hand.moves().iter().map(Move::to_string).collect::<String>()
            )),
        })
        .collect()
}

/// A short name that depends only on `content`.
pub fn fingerprint(content: &str) -> String {
    hex::encode(&Sha256::digest(content)[..6])
}

/// The view that a hint or the tutor works from, if `key` may have help now.
pub fn hint_view(table: &Table, key: &Key) -> Result<View, Refusal> {
    table.seat_of(key)?;
    if !table.hints {
        return Err(RefusalCode::HintsOff.because("the host has not allowed hints at this table"));
    }
    let view = table.played.view(table.playing_seat(key)).filter(|view| !view.legal.is_empty());
    view.ok_or_else(|| RefusalCode::OutOfTurn.because("hints are for your own turn"))
}

/// A host asks this before it gives any help.
pub fn take_help(table: &Table, key: &Key, version: u64) -> Result<Vec<Change>, Refusal> {
    let (seat, hand) = (table.seat_of(key)?, hint_view(table, key)?.hand_index() + 1);
    require_version(table, version)?;
    let trick = table.played.current().map_or(0, trick_in_play);
    let is_marked = table.helped_tricks(seat, hand).contains(&trick);
    Ok(if is_marked { Vec::new() } else { vec![Change::Helped { seat, hand, trick }] })
}
