//! Moves, take-backs, skipping and playing on.

use alkort_rules::{IllegalMove, Match, Move, Seat};

use crate::change::{Change, Switch};
use crate::key::Key;
use crate::pass_and_play::who_can_take_back;
use crate::refusal::{Refusal, RefusalCode};
use crate::scene::early_winners;
use crate::seating;
use crate::table::Table;

pub fn require_version(table: &Table, version: u64) -> Result<(), Refusal> {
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
    if table.room.is_closed {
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

/// Undoes the player's last move in the hand in play, and the bots' moves since. On a shared device it is
/// the move of whoever played last.
pub fn take_back(table: &Table, key: &Key, version: u64) -> Result<Vec<Change>, Refusal> {
    table.seat_of(key)?;
    let seat = if table.is_on(Switch::PassAndPlay) {
        who_can_take_back(table).ok_or("no card can be taken back now")
    } else {
        let alone = table.playing_seat(key).filter(|_| table.has_one_human());
        alone.ok_or("moves can be taken back only by a table's only human")
    };
    let seat = seat.map_err(|why| RefusalCode::CannotTakeBack.because(why))?;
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
    // On a shared device they have agreed on it aloud.
    let skips = |&other: &Seat| other == seat || table.is_on(Switch::PassAndPlay);
    Ok(table.players().map(|(other, _)| other).filter(skips).map(|seat| Change::Skipped { seat }).collect())
}

/// Whether the host may give a match that has ended with no Pope another round. A rematch settles that too.
pub fn can_play_on(table: &Table) -> bool {
    table.played.can_play_on() && table.rematch.is_none() && table.fixed_hands().is_none()
}

pub fn play_on(table: &Table, key: &Key, version: u64) -> Result<Vec<Change>, Refusal> {
    table.require_host(key)?;
    require_version(table, version)?;
    if !can_play_on(table) {
        let message = "only a match that has ended with no Pope, and has no rematch, can be played on";
        return Err(RefusalCode::CannotPlayOn.because(message));
    }
    Ok(vec![Change::PlayedOn])
}
