//! `expert` playing for the match, in the rule sets where a run can score more than the match needs.

use std::ops::Range;

use alkort_bots::expert::assumptions::Assumptions;
use alkort_bots::expert::cards::PackCard;
use alkort_bots::expert::compare_assuming;
use alkort_bots::expert::model::{Model, Random};
use alkort_bots::expert::network::Network;
use alkort_bots::expert::position::{CompactPosition, Outcome, side_sign};
use alkort_bots::{Bot, BotError, Effort, Level, hand_result};
use alkort_lab::best_response::duel::{play_hand, remembering};
use alkort_rules::{Game, Hand, Seat, View};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::candidate::run_may_score;
use crate::stakes::{Gains, self_play};

const TARGET: usize = 10;
const LEAST_RUN: f32 = 5.0;

pub fn gains(game: Game, effort: Effort, seeds: Range<u64>) -> Result<Gains, BotError> {
    let (model, mut random) = (&crate::networks::experts(game), Random::seed_from_u64(0));
    let outcomes = self_play(game, model, &mut random);
    let (chances, mut needs, mut gains) = (&MatchChances::new(&outcomes), [TARGET; 2], Gains::default());
    for seed in seeds {
        let at_score = AtScore { model, chances, needs };
        let expert = Bot::new(Level::Expert, 0).with_effort(effort);
        let expert = remembering(|view| expert.choose(view));
        let candidate = |view: &View| compare_assuming(&at_score, view, 0, effort).map(|found| found.best());
        let play = |seat| play_hand(game, seed, seat, &candidate, &expert);
        gains.add_deal(game, play, |hand, player| at_score.edge(hand, player))?;
        // The scores come as often as they do in real matches.
        needs = needs_after(needs, outcomes.choose(&mut random).expect("there are some")[0]);
        if needs.contains(&0) {
            needs = [TARGET; 2];
        }
    }
    Ok(gains)
}

/// The first side's chance of the match, by the points that each side still needs.
struct MatchChances([[f32; TARGET + 1]; TARGET + 1]);

impl MatchChances {
    fn new(outcomes: &[Outcome]) -> MatchChances {
        let mut chances = [[0.0; TARGET + 1]; TARGET + 1];
        chances[0] = [1.0; TARGET + 1];
        for needs in (1..=TARGET).flat_map(|first| (1..=TARGET).map(move |second| [first, second])) {
            // The lead changes sides from hand to hand, so each result counts once for either side.
            let results = outcomes.iter().flat_map(|&[points, ..]| [points, -points]);
            let after = results.map(|points| needs_after(needs, points));
            let sum: f64 = after.map(|[first, second]| f64::from(chances[first][second])).sum();
            chances[needs[0]][needs[1]] = (sum / (2 * outcomes.len()) as f64) as f32;
        }
        MatchChances(chances)
    }
}

/// `points` are the first side's less the second's.
fn needs_after([first, second]: [usize; 2], points: f32) -> [usize; 2] {
    [first.saturating_sub(points.max(0.0) as usize), second.saturating_sub((-points).max(0.0) as usize)]
}

struct AtScore<'a> {
    model: &'a Model,
    chances: &'a MatchChances,
    needs: [usize; 2],
}

impl AtScore<'_> {
    fn chance_after(&self, points: f32) -> f32 {
        let [first, second] = needs_after(self.needs, points);
        self.chances.0[first][second]
    }

    fn edge(&self, hand: &Hand, player: usize) -> f32 {
        let points = hand_result(hand, Seat::North).expect("the hand is over");
        side_sign(player) * (self.chance_after(points as f32) - 0.5)
    }
}

impl Assumptions for AtScore<'_> {
    fn own_policy(&self) -> &Network {
        self.model.own_policy()
    }

    fn chance_of_playing(&self, position: &CompactPosition, card: PackCard) -> f32 {
        self.model.chance_of_playing(position, card)
    }

    /// A run is worth nothing or much, so the critic's averages will not do.
    fn tricks_played_out(&self, view: &View) -> usize {
        if run_may_score(view) { view.game().tricks() } else { self.model.tricks_played_out(view) }
    }

    /// Chances are scaled so that a plain win and a plain loss stay 1 and −1. Then only a run is restated.
    fn outcome(&self, position: CompactPosition, tricks: usize, luck: Random) -> Outcome {
        let [points, margin, _] = self.model.play_out(position, tricks, luck);
        if points.abs() < LEAST_RUN {
            return [points, margin, 0.0];
        }
        let [won, lost] = [1.0, -1.0].map(|points| self.chance_after(points));
        [(2.0 * self.chance_after(points) - won - lost) / (won - lost), margin, 0.0]
    }
}
