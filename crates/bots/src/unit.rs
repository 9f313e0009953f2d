use alkort_rules::{Game, Hand, Scoring, Seat};
use serde::Serialize;

/// What a hand's result is counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Unit {
    /// The chance of winning, from 0 to 1.
    Chance,
    /// The side's points minus the other side's.
    Points,
    /// The player's own tricks.
    Tricks,
}

impl Unit {
    pub fn of(game: Game) -> Unit {
        match game.scoring() {
            Scoring::Majority => Unit::Chance,
            Scoring::MajorityOrRun => Unit::Points,
            Scoring::EachTrick => Unit::Tricks,
        }
    }
}

/// What a finished hand brought `seat`, in its game's [`Unit`].
pub fn hand_result(hand: &Hand, seat: Seat) -> Option<f64> {
    let (game, points) = (hand.deal().game(), hand.points()?);
    let against = if game.runs_score() { points[game.left_of(seat)] } else { 0 };
    Some(f64::from(points[seat]) - f64::from(against))
}
