//! Duplicate play of single hands, as in the arena, between players that are neither levels nor programs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;

use alkort_bots::{BotError, Unit, hand_result};
use alkort_rules::{Game, Match, Move, Rules, Scoring, Seat, Shuffler, View};

use super::responder::sides;
use crate::arena::{margin, mean};

/// Gives a move for a view.
pub type Chooser<'a> = &'a dyn Fn(&View) -> Result<Move, BotError>;

/// `choose`, thinking only once about each view. Until two players differ, the seatings of a deal repeat its views.
pub fn remembering(
    choose: impl Fn(&View) -> Result<Move, BotError>,
) -> impl Fn(&View) -> Result<Move, BotError> {
    let moves = RefCell::new(HashMap::new());
    move |view| {
        let key = serde_json::to_string(view).expect("a view serializes");
        *moves.borrow_mut().entry(key).or_insert_with(|| choose(view))
    }
}

/// What `first` scores against `second` in the deal of `seed`, as a mean over the seatings, less par.
pub fn edge_in_deal(game: Game, seed: u64, first: Chooser, second: Chooser) -> Result<f64, BotError> {
    let seatings = &game.seats()[..sides(game)];
    let result = |&seat: &Seat| {
        let played = play_hand(game, seed, seat, first, second)?;
        Ok(played.current().and_then(|hand| hand_result(hand, seat)).expect("the hand is over"))
    };
    let results: Vec<f64> = seatings.iter().map(result).collect::<Result<_, BotError>>()?;
    Ok(mean(&results) - par(game))
}

/// The mean result of equal players.
fn par(game: Game) -> f64 {
    match Unit::of(game) {
        Unit::Chance => 0.5,
        Unit::Points => 0.0,
        Unit::Tricks => game.tricks() as f64 / sides(game) as f64,
    }
}

/// The deal of `seed`, with `first` on the side of `firsts_seat`.
fn play_hand(
    game: Game,
    seed: u64,
    firsts_seat: Seat,
    first: Chooser,
    second: Chooser,
) -> Result<Match, BotError> {
    let mut played = Match::new(Rules::new(game));
    Shuffler::from_seed(seed).deal_next(&mut played).expect("a new match takes a deal");
    while let Some(seat) = played.turn() {
        let view = played.view(Some(seat)).expect("a hand is in play");
        let choice = if is_settled(&played) {
            view.legal[0]
        } else if game.same_side(seat, firsts_seat) {
            first(&view)?
        } else {
            second(&view)?
        };
        played.play(choice).map_err(|_| BotError::ImpossibleView)?;
    }
    Ok(played)
}

/// Whether the cards left cannot change the result, so that a search would only cost time.
fn is_settled(played: &Match) -> bool {
    let game = played.rules().game();
    let position = played.current().and_then(|hand| hand.position());
    let (Some(position), Some(enough)) = (position, game.tricks_to_win()) else { return false };
    game.scoring() == Scoring::Majority
        && game.seats().iter().any(|&seat| position.side_tricks(seat) >= enough)
}

/// The edge in each of several deals. It prints as their mean with its 95% interval.
#[derive(Default)]
pub struct Edges(pub Vec<f64>);

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (edge, margin) = (mean(&self.0), margin(&self.0).unwrap_or(f64::INFINITY));
        write!(f, "{edge:+.4} ± {margin:.4}")
    }
}
