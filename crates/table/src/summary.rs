//! How a match stands for one player, in the few words that a list of his matches needs.

use alkort_bots::Level;
use alkort_rules::{BySeat, Game, Seat, Tally};
use serde::{Deserialize, Serialize};

use crate::admission::may_answer;
use crate::change::{Millis, Occupant, Player, Switch};
use crate::key::Key;
use crate::refusal::Refusal;
use crate::table::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    /// It was practice, it was stopped, or someone else finished it in his seat.
    Over,
}

/// Another player at the table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct OtherPlayer {
    seat: Seat,
    name: String,
}

impl OtherPlayer {
    fn of((seat, player): (Seat, &Player)) -> OtherPlayer {
        OtherPlayer { seat, name: player.name.clone() }
    }
}

/// How a match stands for one player. It names no card.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Summary {
    pub game: Game,
    pub version: u64,
    /// When it was last played, in milliseconds since 1970.
    #[cfg_attr(feature = "internal-openapi", schema(value_type = i64))]
    pub at: Millis,
    /// The table waits for this player's move.
    pub your_turn: bool,
    /// From 1; 0 before the start.
    pub hand: usize,
    pub finished_hands: usize,
    /// Each side's points, or titles where there is a Pope, clockwise from his own. Empty before the start.
    pub score: Vec<u32>,
    /// Where there is a Pope, each player's tricks in the same order. They decide between level titles.
    pub tricks: Vec<u32>,
    pub others: Vec<OtherPlayer>,
    /// That of a bot against him, if there is one.
    #[cfg_attr(feature = "internal-openapi", schema(required, value_type = Option<String>))]
    pub level: Option<Level>,
    pub practice: bool,
    /// Null until the match is over.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub outcome: Option<Outcome>,
    /// The id of the follow-up table.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub rematch: Option<String>,
    /// Those who ask for a seat, and whom this player can answer unless someone else does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub applicants: Vec<OtherPlayer>,
    /// Only where people share one device, since the match is then no one player's to win.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub winners: Vec<Seat>,
}

impl Summary {
    pub fn of(table: &Table, key: &Key) -> Result<Summary, Refusal> {
        let (seat, game, played) = (table.seat_of(key)?, table.game(), &table.played);
        let hand = played.hands().len();
        let sees_score = hand > 0 && table.shows_hand(Some(key), hand - 1);
        let by_side =
            |tally: Option<Tally>| tally.filter(|_| sees_score).map(|tally| sides_from(seat, game, tally));
        let is_on_turn = played.turn().is_some() && played.turn() == table.playing_seat(key);
        let others = table.players().filter(|&(other, _)| other != seat);
        let level = game.clockwise_from(seat).find_map(|other| match table.seats[other] {
            Occupant::Bot { level } if !game.same_side(seat, other) => Some(level),
            _ => None,
        });
        Ok(Summary {
            game,
            version: table.version,
            at: table.turn_since,
            your_turn: is_on_turn && !table.skipping[seat] && !table.is_over(),
            hand,
            finished_hands: played.finished_hands(),
            score: by_side(played.titles().or(Some(played.totals()))).unwrap_or_default(),
            tricks: by_side(game.has_pope().then(|| played.totals())).unwrap_or_default(),
            others: others.map(OtherPlayer::of).collect(),
            level,
            practice: table.practice,
            outcome: table.is_over().then(|| outcome(table, seat, key)),
            rematch: table.rematch.clone(),
            applicants: table
                .applications()
                .filter(|&(asked, _)| may_answer(table, BySeat::default(), seat, asked))
                .map(|(asked, application)| OtherPlayer::of((asked, &application.player)))
                .collect(),
            winners: Vec::new(),
        })
    }

    /// For the device that the table's people share. They are all among the `others`, and the score begins
    /// with the first one's side.
    pub fn of_pass_and_play(table: &Table) -> Option<Summary> {
        let (_, first) = table.players().next().filter(|_| table.is_on(Switch::PassAndPlay))?;
        Some(Summary {
            your_turn: false,
            others: table.players().map(OtherPlayer::of).collect(),
            outcome: table.is_over().then_some(Outcome::Over),
            winners: table.played.winners().unwrap_or_default(),
            ..Summary::of(table, &first.key).ok()?
        })
    }
}

fn sides_from(own: Seat, game: Game, counts: Tally) -> Vec<u32> {
    let sides = if game.has_partners() { 2 } else { game.seats().len() };
    game.clockwise_from(own).take(sides).map(|seat| counts[seat]).collect()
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
