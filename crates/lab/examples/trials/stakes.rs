//! `expert` playing a hand for what lies beyond it: the match, or the title of Pope.
//!
//! Whole matches are too noisy to show what that gains. So single hands are played, and each result is turned into
//! a chance by supposing that the later hands end as hands of self-play do.

use std::collections::BTreeMap;

use alkort_bots::expert::assumptions::Assumptions;
use alkort_bots::expert::cards::PackCard;
use alkort_bots::expert::compare_assuming;
use alkort_bots::expert::model::{Model, Random};
use alkort_bots::expert::network::Network;
use alkort_bots::expert::position::{CompactPosition, Outcome, side_sign};
use alkort_bots::{Bot, BotError, Effort, Level, hand_result};
use alkort_lab::best_response::Edges;
use alkort_lab::best_response::duel::{par, play_hand, remembering};
use alkort_lab::best_response::responder::sides;
use alkort_lab::training::dealer;
use alkort_rules::{Game, Hand, Seat, TRICKS_FOR_POPE, View};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::candidate::run_may_score;

const HANDS_OF_SELF_PLAY: usize = 200_000;
const TARGET: usize = 10;
const LEAST_RUN: f32 = 5.0;
/// What a title is worth in tricks, as in the later hands toward a Pope.
const TITLE_WORTH: f32 = 8.0;

/// What playing for the stakes wins from `expert` as it is.
#[derive(Default)]
pub struct Gains {
    /// In the chance of the match or the title.
    pub chance: Edges,
    /// In the hand's own points or tricks.
    pub result: Edges,
}

pub fn gains(game: Game, effort: Effort, seeds: impl Iterator<Item = u64>) -> Result<Gains, BotError> {
    let (model, mut random) = (&crate::networks::experts(game), Random::seed_from_u64(0));
    let mut self_play = || {
        let deal = dealer::deal(game, &mut random);
        model.play_out(deal, game.tricks(), Random::from_rng(&mut random))
    };
    let outcomes: Vec<Outcome> = (0..HANDS_OF_SELF_PLAY).map(|_| self_play()).collect();
    let mut gains = Gains::default();
    if game.has_pope() {
        let title = TitleChances::new(&outcomes);
        for seed in seeds {
            gains.add_deal(game, seed, effort, model, &title)?;
        }
        return Ok(gains);
    }
    let (chances, mut needs) = (MatchChances::new(&outcomes), [TARGET; 2]);
    for seed in seeds {
        gains.add_deal(game, seed, effort, model, &Score { chances: &chances, needs })?;
        // The scores come as often as they do in real matches.
        needs = needs_after(needs, outcomes.choose(&mut random).expect("there are some")[0]);
        if needs.contains(&0) {
            needs = [TARGET; 2];
        }
    }
    Ok(gains)
}

trait Stakes {
    /// `outcome` with its result replaced by what that is worth to `player`.
    fn restate(&self, outcome: Outcome, player: usize) -> Outcome;

    /// The chance that a finished hand leaves to `player`, less what it leaves to an average player.
    fn edge(&self, hand: &Hand, player: usize) -> f32;
}

impl Gains {
    fn add_deal(
        &mut self,
        game: Game,
        seed: u64,
        effort: Effort,
        model: &Model,
        stakes: &impl Stakes,
    ) -> Result<(), BotError> {
        let expert = remembering(Bot::new(Level::Expert, 0).with_effort(effort));
        let (mut chance, mut result) = (0.0, 0.0);
        for (player, &seat) in game.seats()[..sides(game)].iter().enumerate() {
            let assumed = PlayingFor { stakes, model, player };
            let candidate =
                |view: &View| compare_assuming(&assumed, view, 0, effort).map(|found| found.best());
            let played = play_hand(game, seed, seat, &candidate, &expert)?;
            let hand = played.current().expect("a hand was played");
            chance += f64::from(stakes.edge(hand, player));
            result += hand_result(hand, seat).expect("the hand is over");
        }
        self.chance.0.push(chance / sides(game) as f64);
        self.result.0.push(result / sides(game) as f64 - par(game));
        Ok(())
    }
}

struct PlayingFor<'a, S> {
    stakes: &'a S,
    model: &'a Model,
    player: usize,
}

impl<S: Stakes> Assumptions for PlayingFor<'_, S> {
    fn own_policy(&self) -> &Network {
        self.model.own_policy()
    }

    fn chance_of_playing(&self, position: &CompactPosition, card: PackCard) -> f32 {
        self.model.chance_of_playing(position, card)
    }

    /// A run or a title is worth nothing or much, so the critic's averages will not do.
    fn tricks_played_out(&self, view: &View) -> usize {
        let game = view.game();
        if game.has_pope() || run_may_score(view) {
            game.tricks()
        } else {
            self.model.tricks_played_out(view)
        }
    }

    fn outcome(&self, position: CompactPosition, tricks: usize, luck: Random) -> Outcome {
        self.stakes.restate(self.model.play_out(position, tricks, luck), self.player)
    }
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

struct Score<'a> {
    chances: &'a MatchChances,
    needs: [usize; 2],
}

impl Score<'_> {
    fn chance_after(&self, points: f32) -> f32 {
        let [first, second] = needs_after(self.needs, points);
        self.chances.0[first][second]
    }
}

impl Stakes for Score<'_> {
    /// Chances are scaled so that a plain win and a plain loss stay 1 and −1. Then only a run is restated.
    fn restate(&self, [points, margin, _]: Outcome, _player: usize) -> Outcome {
        if points.abs() < LEAST_RUN {
            return [points, margin, 0.0];
        }
        let [won, lost] = [1.0, -1.0].map(|points| self.chance_after(points));
        [(2.0 * self.chance_after(points) - won - lost) / (won - lost), margin, 0.0]
    }

    fn edge(&self, hand: &Hand, player: usize) -> f32 {
        let points = hand_result(hand, Seat::North).expect("the hand is over");
        side_sign(player) * (self.chance_after(points as f32) - 0.5)
    }
}

type Tricks = [u32; 3];

/// Each player's chance of the title, by the tricks of the first hand toward it.
struct TitleChances(BTreeMap<Tricks, [f32; 3]>);

impl TitleChances {
    fn new(outcomes: &[Outcome]) -> TitleChances {
        let mut shares: BTreeMap<Tricks, f32> = BTreeMap::new();
        for tricks in (0..=9).flat_map(|one| (0..=9 - one).map(move |two| [one, two, 9 - one - two])) {
            shares.insert(tricks, 0.0);
        }
        for outcome in outcomes {
            let [one, two, three] = outcome.map(|tricks| tricks as u32);
            for tricks in [[one, two, three], [two, three, one], [three, one, two]] {
                *shares.entry(tricks).or_default() += 1.0 / (3 * outcomes.len()) as f32;
            }
        }
        let chances = |first: &Tricks| {
            let mut chances = [0.0; 3];
            for (second, second_share) in &shares {
                for (third, third_share) in &shares {
                    let totals = [0, 1, 2].map(|player| first[player] + second[player] + third[player]);
                    let most = totals.into_iter().fold(TRICKS_FOR_POPE, u32::max);
                    let claimants: Vec<usize> = (0..3).filter(|&player| totals[player] == most).collect();
                    for &player in &claimants {
                        chances[player] += second_share * third_share / claimants.len() as f32;
                    }
                }
            }
            chances
        };
        TitleChances(shares.keys().map(|first| (*first, chances(first))).collect())
    }

    /// His own chance, less half of each rival's.
    fn worth(&self, tricks: Tricks, player: usize) -> f32 {
        let chances = self.0[&tricks];
        1.5 * chances[player] - 0.5 * chances.iter().sum::<f32>()
    }
}

impl Stakes for TitleChances {
    fn restate(&self, mut outcome: Outcome, player: usize) -> Outcome {
        outcome[player] += TITLE_WORTH * self.worth(outcome.map(|tricks| tricks as u32), player);
        outcome
    }

    fn edge(&self, hand: &Hand, player: usize) -> f32 {
        let points = hand.points().expect("the hand is over");
        self.worth([Seat::North, Seat::East, Seat::South].map(|seat| points[seat]), player) / 1.5
    }
}
