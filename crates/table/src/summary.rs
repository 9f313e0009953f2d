//! How a match stands for one player, in the few words that a list of his matches needs.

use alkort_rules::{Game, Seat, View};
use serde::Serialize;

use crate::key::Key;
use crate::refusal::Refusal;
use crate::table::Table;

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    /// It was practice, it was stopped, or someone else finished it in his seat.
    Over,
}

/// Another player at the table.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct OtherPlayer {
    seat: Seat,
    name: String,
}

/// How a match stands for one player. It names no card.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Summary {
    game: Game,
    version: u64,
    /// The table waits for this player's move.
    your_turn: bool,
    /// From 1; 0 before the start.
    hand: usize,
    /// Each side's points, or titles where there is a Pope, clockwise from his own. Empty before the start.
    score: Vec<u32>,
    others: Vec<OtherPlayer>,
    /// Null until the match is over.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    outcome: Option<Outcome>,
    /// The id of the follow-up table.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    rematch: Option<String>,
}

impl Summary {
    pub fn of(table: &Table, key: &Key) -> Result<Summary, Refusal> {
        let (seat, view) = (table.seat_of(key)?, table.view_for(Some(key)));
        let has_a_move = view.as_ref().is_some_and(|view| !view.legal.is_empty());
        let others = table.players().filter(|&(other, _)| other != seat);
        Ok(Summary {
            game: table.game(),
            version: table.version,
            your_turn: has_a_move && !table.skipping[seat] && !table.is_over(),
            hand: table.played.hands().len(),
            score: view.map(|view| score_from(seat, &view)).unwrap_or_default(),
            others: others.map(|(seat, player)| OtherPlayer { seat, name: player.name.clone() }).collect(),
            outcome: table.is_over().then(|| outcome(table, seat, key)),
            rematch: table.rematch.clone(),
        })
    }
}

fn score_from(own: Seat, view: &View) -> Vec<u32> {
    let (game, counts) = (view.game(), view.titles.unwrap_or_else(|| view.totals()));
    let sides = if game.has_partners() { 2 } else { game.seats().len() };
    let clockwise = game.seats().iter().cycle().skip_while(|&&seat| seat != own);
    clockwise.take(sides).map(|&seat| counts[seat]).collect()
}

fn outcome(table: &Table, seat: Seat, key: &Key) -> Outcome {
    let finisher = table.credited(seat, table.played.finished_hands()).player();
    let was_his_to_win = !table.practice && finisher.is_some_and(|player| player.key == *key);
    match table.played.winners().filter(|_| was_his_to_win) {
        Some(winners) if winners.contains(&seat) => Outcome::Won,
        Some(_) => Outcome::Lost,
        None => Outcome::Over,
    }
}
