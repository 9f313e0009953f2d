//! What a seat plays for: the hand, and in Treikort the thirteen.

use alkort_rules::{Game, ROUND_HANDS, TRICKS_FOR_POPE, View};

use super::knowledge::number;
use super::network::exp_of_negative;
use super::table::{Outcome, Table, side_sign};

/// What a title is worth, in tricks.
const TITLE: f32 = 8.0;
/// No hand is worth more points or tricks, whatever the critic says.
const MOST: f32 = 9.0;

pub struct Goal {
    game: Game,
    seat: usize,
    race: Option<Race>,
}

/// The second or third of the hands that make a Pope.
struct Race {
    earlier: [f32; 3],
    last_hand: bool,
    sitting: Option<usize>,
}

impl Goal {
    pub fn of(view: &View, seat: usize) -> Goal {
        let game = view.game();
        let behind = match game {
            Game::Treikort => view.hand_index() % ROUND_HANDS,
            _ => view.hand_index().min(ROUND_HANDS - 1),
        };
        let race = view.toward_pope().filter(|_| behind > 0).map(|toward| {
            let won = view.tricks_won();
            Race {
                earlier: [0, 1, 2]
                    .map(|index| game.seats()[index])
                    .map(|seat| (toward[seat] - won[seat]) as f32),
                last_hand: behind == ROUND_HANDS - 1,
                sitting: view.pope.and_then(|pope| number(game, pope)),
            }
        });
        Goal { game, seat, race }
    }

    /// Whether [`utility`](Goal::utility) needs real outcomes, and not the critic's averages.
    pub fn needs_whole_hands(&self) -> bool {
        self.race.is_some()
    }

    /// The hand's result in the units of a review.
    pub fn result(&self, outcome: Outcome) -> f32 {
        match self.game {
            Game::Alkort => (1.0 + side_sign(self.seat) * outcome[0]) / 2.0,
            Game::AlkortTraditional | Game::AlkortTwo => {
                (side_sign(self.seat) * outcome[0]).clamp(-MOST, MOST)
            }
            Game::Treikort | Game::TreikortTraditional => outcome[self.seat].clamp(0.0, MOST),
        }
    }

    pub fn utility(&self, table: &Table, outcome: Outcome) -> f32 {
        let titles = self.race.as_ref().map_or(0.0, |race| {
            let share = |seat| if seat == self.seat { 1.0 } else { -0.5 };
            (0..3).map(|seat| share(seat) * race.chance_of_title(seat, outcome)).sum()
        });
        table.utility(outcome, self.seat) + TITLE * titles
    }
}

impl Race {
    fn chance_of_title(&self, seat: usize, tricks: Outcome) -> f32 {
        let short = |seat: usize| TRICKS_FOR_POPE as f32 - self.earlier[seat] - tricks[seat];
        if !self.last_hand {
            // A logistic curve, as a rough guess at the tricks of a hand not yet dealt.
            let odds = exp_of_negative(-1.15 * (short(seat) - 3.5).abs());
            return if short(seat) > 3.5 { odds } else { 1.0 } / (1.0 + odds);
        }
        let claim = |seat: usize| (short(seat) <= 0.0).then_some((self.sitting == Some(seat), -short(seat)));
        let rivals = || (0..3).filter(|&other| other != seat).map(claim);
        if claim(seat).is_none() || rivals().any(|rival| rival > claim(seat)) {
            0.0
        } else if rivals().any(|rival| rival == claim(seat)) {
            0.5
        } else {
            1.0
        }
    }
}
