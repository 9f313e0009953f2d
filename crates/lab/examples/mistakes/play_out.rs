//! Plays both cards of a mistake to the end of the hand, with `expert` in every seat.
//!
//! The deals come from the rules alone: any that the player could not tell from the real one is as likely as
//! any other. So neither the review's way of imagining deals nor its estimate of the rest of the hand has a say.

#[path = "../../../rules/tests/support/redeal.rs"]
mod redeal;

use alkort_bots::{Bot, Effort, Level, Unit, hand_result};
use alkort_rules::{Match, Move};
use serde::{Deserialize, Serialize};

use crate::collect::{Mistake, STUDIED};
use crate::mean_and_error;

/// Every mistake gets this many deals, and more in batches of this size while the answer is in doubt.
pub const BATCH: usize = 24;
/// The answer is plain when the cards are this many standard errors apart.
const PLAIN: f64 = 2.5;

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub mistake: Mistake,
    /// In each deal, the hand's result after the card played and after the better one.
    pub results: Vec<[f64; 2]>,
}

impl Outcome {
    /// What the better card gained on average, and the standard error of that.
    pub fn gain(&self) -> (f64, f64) {
        mean_and_error(self.results.iter().map(|[played, best]| best - played))
    }

    pub fn is_plain(&self) -> bool {
        let (gain, error) = self.gain();
        gain.abs() > PLAIN * error
    }
}

pub fn outcome(mistake: Mistake, effort_percent: u8, most_deals: usize) -> Outcome {
    let (mut position, choices) = (mistake.position(), [mistake.played, mistake.best]);
    let mut outcome = Outcome { mistake, results: Vec::new() };
    for deal in 1..=most_deals {
        let seed = outcome.mistake.seed << 32 | deal as u64;
        position = redeal::redeal(&position, Some(STUDIED), seed);
        let expert = Bot::new(Level::Expert, seed).with_effort(Effort::Percent(effort_percent));
        outcome.results.push(choices.map(|choice| result_after(position.clone(), choice, expert)));
        if deal.is_multiple_of(BATCH) && outcome.is_plain() {
            break;
        }
    }
    outcome
}

fn result_after(mut position: Match, mut choice: Move, expert: Bot) -> f64 {
    let game = position.rules().game();
    let deciding_tricks = game.tricks_to_win().filter(|_| Unit::of(game) == Unit::Chance);
    loop {
        position.play(choice).expect("the move is legal in every deal that fits the view");
        let hand = position.current().expect("a hand was dealt");
        if let Some(result) = hand_result(hand, STUDIED) {
            return result;
        }
        let has_won = |seat| {
            hand.position().zip(deciding_tricks).is_some_and(|(now, needed)| now.side_tricks(seat) >= needed)
        };
        if has_won(STUDIED) || has_won(game.left_of(STUDIED)) {
            return has_won(STUDIED).into();
        }
        let view = position.view(position.turn()).expect("a hand was dealt");
        choice = match view.legal[..] {
            [only] => only,
            _ => expert.choose(&view).expect("the view is of a real match"),
        };
    }
}
