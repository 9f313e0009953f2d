//! What `expert` gains by playing for the match, in the rule sets where a run can score more than the match needs.

use std::ops::Range;

use alkort_bots::expert::match_score::run_may_score;
use alkort_bots::expert::model::Random;
use alkort_bots::expert::position::{Outcome, side_sign};
use alkort_bots::{Bot, BotError, Effort, Level, hand_result};
use alkort_lab::best_response::duel::{play_hand, remembering};
use alkort_rules::{Game, Hand, Seat, Tally, View};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::partnered;
use crate::stakes::{Gains, self_play};

const TARGET: usize = 10;

/// One side is told a score, and the other that nobody has a point, so that the score plays no part.
pub fn gains(game: Game, effort: Effort, seeds: Range<u64>, beside_regular: bool) -> Result<Gains, BotError> {
    let (model, mut random) = (&crate::networks::experts(game), Random::seed_from_u64(0));
    let outcomes = self_play(game, model, &mut random);
    print_shares(&outcomes);
    let (chances, mut needs, mut gains) = (MatchChances::new(&outcomes), [TARGET; 2], Gains::default());
    for seed in seeds {
        let bot = Bot::new(Level::Expert, 0).with_effort(effort);
        let expert = remembering(|view| bot.choose(view));
        let told = |view: &View| expert(&at_score(view, needs));
        let first = |view: &View| partnered(&told, view, beside_regular);
        let second =
            |view: &View| partnered(&|view| expert(&at_score(view, [TARGET; 2])), view, beside_regular);
        let play = |seat| play_hand(game, seed, seat, &first, &second);
        gains.add_deal(game, play, |hand, player| chances.edge(needs, hand, player))?;
        // The scores come as often as they do in real matches.
        needs = needs_after(needs, outcomes.choose(&mut random).expect("there are some")[0]);
        if needs.contains(&0) {
            needs = [TARGET; 2];
        }
    }
    Ok(gains)
}

/// Once no run can score, both sides are given the same view, so that it is thought about only once.
fn at_score(view: &View, needs: [usize; 2]) -> View {
    let (game, needs) = (view.game(), if run_may_score(view) { needs } else { [TARGET; 2] });
    let points = |seat| (TARGET - needs[usize::from(!game.same_side(seat, Seat::North))]) as u32;
    let mut view = view.clone();
    view.past = vec![Tally::from_fn(game, points)];
    view
}

/// `expert` has these figures built in.
fn print_shares(outcomes: &[Outcome]) {
    let count = |points: f32| outcomes.iter().filter(|outcome| outcome[0].abs() == points).count();
    let shares =
        [1.0, 5.0, 6.0, 7.0, 8.0, 9.0].map(|points| (points, count(points) as f32 / outcomes.len() as f32));
    eprintln!("points and their shares: {shares:?}");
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

    fn edge(&self, needs: [usize; 2], hand: &Hand, player: usize) -> f32 {
        let points = hand_result(hand, Seat::North).expect("the hand is over");
        let [first, second] = needs_after(needs, points as f32);
        side_sign(player) * (self.0[first][second] - 0.5)
    }
}

/// `points` are the first side's less the second's.
fn needs_after([first, second]: [usize; 2], points: f32) -> [usize; 2] {
    [first.saturating_sub(points.max(0.0) as usize), second.saturating_sub((-points).max(0.0) as usize)]
}
