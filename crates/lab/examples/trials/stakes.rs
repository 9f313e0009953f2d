//! What it gains to play a hand for what lies beyond it: the match, or the title of Pope.
//!
//! Whole matches are too noisy to show that. So single hands are played, and each result is turned into a chance by
//! supposing that the later hands end as hands of self-play do.

use alkort_bots::expert::model::{Model, Random};
use alkort_bots::expert::position::Outcome;
use alkort_bots::{BotError, hand_result};
use alkort_lab::best_response::Edges;
use alkort_lab::best_response::duel::par;
use alkort_lab::best_response::responder::sides;
use alkort_lab::training::dealer;
use alkort_rules::{Game, Hand, Match, Seat};
use rand::SeedableRng;

const HANDS_OF_SELF_PLAY: usize = 200_000;

pub fn self_play(game: Game, model: &Model, random: &mut Random) -> Vec<Outcome> {
    let outcome = |_| model.play_out(dealer::deal(game, random), game.tricks(), Random::from_rng(random));
    (0..HANDS_OF_SELF_PLAY).map(outcome).collect()
}

/// What playing for the stakes wins from playing for the hand alone.
#[derive(Default)]
pub struct Gains {
    /// In the chance of the match or the title.
    pub chance: Edges,
    /// In the hand's own points or tricks.
    pub result: Edges,
}

impl Gains {
    /// `play` plays the deal with one side, given by a seat, playing for the stakes. `edge` is the
    /// chance that the finished hand leaves to a side, less what it leaves to an average one.
    pub fn add_deal(
        &mut self,
        game: Game,
        play: impl Fn(Seat) -> Result<Match, BotError>,
        edge: impl Fn(&Hand, usize) -> f32,
    ) -> Result<(), BotError> {
        let (mut chance, mut result) = (0.0, 0.0);
        for (player, &seat) in game.seats()[..sides(game)].iter().enumerate() {
            let played = play(seat)?;
            let hand = played.current().expect("a hand was played");
            chance += f64::from(edge(hand, player));
            result += hand_result(hand, seat).expect("the hand is over");
        }
        self.chance.0.push(chance / sides(game) as f64);
        self.result.0.push(result / sides(game) as f64 - par(game));
        Ok(())
    }
}
