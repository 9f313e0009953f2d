//! Moves, take-backs, skipping and hints.

use alkort_rules::{IllegalMove, Match, Move, Seat, View};

use crate::change::Change;
use crate::key::Key;
use crate::refusal::{Refusal, RefusalCode};
use crate::scene::early_winners;
use crate::seating;
use crate::table::Table;

fn require_version(table: &Table, version: u64) -> Result<(), Refusal> {
    if version == table.version {
        return Ok(());
    }
    let message = format!("the game is at version {}, not {version}; look again", table.version);
    Err(RefusalCode::StaleVersion.because(message).with("version", table.version))
}

/// A person's move also takes the seat back from a stand-in. Whether it is legal shows when it is applied.
pub fn person_moves(table: &Table, key: &Key, version: u64, choice: Move) -> Result<Vec<Change>, Refusal> {
    let mut changes = seating::reclaim(table, key)?;
    require_version(table, version)?;
    if table.company.is_closed {
        return Err(RefusalCode::TableClosed.because("the round is over at this table"));
    }
    let Some(hand) = table.played.current() else {
        return Err(RefusalCode::NotStarted.because("play starts when every seat is filled"));
    };
    let turn = hand.turn().ok_or_else(|| Refusal::of_rules(IllegalMove::HandOver))?;
    if table.playing_seat(key) != Some(turn) {
        return Err(RefusalCode::OutOfTurn.because(format!("it is {turn:#}'s turn")).with("seat", turn));
    }
    changes.push(Change::Moved { choice });
    Ok(changes)
}

/// While the bot thought, the seat's owner may have come back, or another host may have moved.
pub fn bot_moves(table: &Table, version: u64, choice: Move) -> Vec<Change> {
    let is_still_due = table.version == version && table.bot_on_turn().is_some();
    if is_still_due { vec![Change::Moved { choice }] } else { Vec::new() }
}

/// Undoes the player's last move in the hand in play, and the bots' moves since.
pub fn take_back(table: &Table, key: &Key, version: u64) -> Result<Vec<Change>, Refusal> {
    table.seat_of(key)?;
    let Some(seat) = table.playing_seat(key).filter(|_| table.has_one_human()) else {
        return Err(
            RefusalCode::CannotTakeBack.because("moves can be taken back only by a table's only human")
        );
    };
    require_version(table, version)?;
    let moves = moves_before_last_of(&table.played, seat)
        .ok_or_else(|| RefusalCode::NothingToTakeBack.because("you have not moved in the hand in play"))?;
    Ok(vec![Change::TookBack { moves }])
}

/// How many moves of the hand in play stand if `seat` takes his last one back.
pub fn moves_before_last_of(played: &Match, seat: Seat) -> Option<usize> {
    let index = played.finished_hands();
    let was_on_turn =
        |&moves: &usize| played.rewound(index, moves).and_then(|then| then.turn()) == Some(seat);
    (0..played.hand(index)?.moves().len()).rfind(was_on_turn)
}

/// A request that comes twice, or after its hand has ended, does nothing.
pub fn skip(table: &Table, key: &Key, hand: usize) -> Result<Vec<Change>, Refusal> {
    table.seat_of(key)?;
    let finished = table.played.finished_hands();
    let Some(seat) = table.playing_seat(key).filter(|&seat| hand > finished && !table.skipping[seat]) else {
        return Ok(Vec::new());
    };
    let is_decided = table.played.view(None).is_some_and(|view| early_winners(&view).is_some());
    if hand != finished + 1 || !is_decided {
        return Err(RefusalCode::NotDecided.because(format!("the result of hand {hand} is not settled yet")));
    }
    Ok(vec![Change::Skipped { seat }])
}

/// The view that a hint for `key` is worked out from, if he may have one now.
pub fn hint_view(table: &Table, key: &Key) -> Result<View, Refusal> {
    table.seat_of(key)?;
    if !table.hints {
        return Err(RefusalCode::HintsOff.because("the host has not allowed hints at this table"));
    }
    let view = table.played.view(table.playing_seat(key)).filter(|view| !view.legal.is_empty());
    view.ok_or_else(|| RefusalCode::OutOfTurn.because("hints are for your own turn"))
}
