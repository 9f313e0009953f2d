//! Plays hands, and keeps the moves that the review calls mistakes.

use alkort_bots::{Situation, Unit};
use alkort_coach::review::{Contrast, Decision, Habit, diagnose};
use alkort_rules::{Game, Match, Move, Record, Rules, Seat, Shuffler};
use serde::{Deserialize, Serialize};

use crate::players::Player;

/// The player under study sits here. `regular` has the other seats, as at most tables.
pub const STUDIED: Seat = Seat::South;
/// The two main games come up twice as often. Seven games and four players meet in every pairing.
const GAMES: [Game; 7] = [
    Game::Alkort,
    Game::Treikort,
    Game::AlkortTraditional,
    Game::Alkort,
    Game::Treikort,
    Game::AlkortTwo,
    Game::TreikortTraditional,
];
/// Enough for a tribute.
const HANDS: usize = 4;

#[derive(Serialize, Deserialize)]
pub struct Mistake {
    pub seed: u64,
    pub player: Player,
    /// The match up to the move.
    record: String,
    pub played: Move,
    pub best: Move,
    pub loss: f64,
    pub expected: f64,
}

impl Mistake {
    pub fn position(&self) -> Match {
        self.record.parse::<Record>().expect("`collect` wrote it").played
    }

    pub fn unit(&self) -> Unit {
        Unit::of(self.position().rules().game())
    }

    /// Worked out afresh, so that habits can be changed without collecting again.
    pub fn diagnosis(&self) -> (Option<Habit>, Contrast) {
        let view = self.position().view(Some(STUDIED)).expect("a hand was dealt");
        diagnose(&Situation::new(&view, STUDIED), self.played, self.best)
    }
}

/// The mistakes of the first hands of one match. The seed picks the game, the player and the cards.
pub fn mistakes(seed: u64) -> Vec<Mistake> {
    let player = Player::ALL[seed as usize % Player::ALL.len()];
    let mut position = Match::new(Rules::new(GAMES[seed as usize % GAMES.len()]));
    let (shuffler, mut found) = (Shuffler::from_seed(seed), Vec::new());
    while position.finished_hands() < HANDS && shuffler.deal_next(&mut position).is_ok() {
        while let Some(seat) = position.turn() {
            let view = position.view(Some(seat)).expect("a hand was dealt");
            let played = if seat == STUDIED { player } else { Player::Regular }.choose(&view, seed);
            if seat == STUDIED
                && view.legal.len() > 1
                && let Decision { mistake: true, best, loss, expected, .. } =
                    Decision::judge(&view, 0, played).expect("the view is of a real match")
            {
                let record = Record::new(position.clone()).to_string();
                found.push(Mistake { seed, player, record, played, best, loss, expected });
            }
            position.play(played).expect("players make legal moves");
        }
    }
    found
}
