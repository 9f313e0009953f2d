//! Tries moves in the same imagined deals, with the same luck, and compares how they turn out.

use alkort_rules::View;
use rand::SeedableRng;

use super::evaluation::{Evaluation, mean, paired_error};
use super::goal::Goal;
use super::knowledge::Knowledge;
use super::model::{Model, Random};
use super::options::{self, Group, Moment};
use super::pack::count;
use super::sampler::Sampler;
use crate::Effort;

/// The default effort, in about the time of one pass through a network.
const DEFAULT_WORK: usize = 120_000;
const FEWEST_DEALS: usize = 4;
/// Past this, more time buys nothing and only fills memory.
const MOST_DEALS: usize = 1 << 16;
/// Tricks played out, the current one included, before the critic is asked.
const HORIZON: usize = 2;
const SHARPNESS: f32 = 1.0;
/// What a doubling of a move's prior is worth, in units of the hand's result and in standard errors.
const TRUST: f64 = 0.002;
const DOUBT: f64 = 0.2;
/// Hopeless moves are dropped each time this many more deals have been tried.
const DEALS_A_ROUND: usize = 64;
/// A move is hopeless when it is this many standard errors behind.
const HOPELESS: f64 = 3.5;
/// No move's prior counts as lower than this, so that search can overrule the policy.
const LEAST_PRIOR: f32 = 0.002;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Spend nothing on moves that will not be made.
    Choose,
    Evaluate,
}

#[derive(Clone, Copy)]
pub enum Budget<'a> {
    Work(Effort),
    Until(&'a dyn Fn() -> bool),
}

struct Trial {
    group: Group,
    results: Vec<f32>,
    utilities: Vec<f32>,
}

/// `None` if no deal could have led to the view. With [`Aim::Choose`] only the best move is meaningful.
pub fn search(view: &View, mut random: Random, budget: Budget, aim: Aim) -> Option<Evaluation> {
    let known = Knowledge::of(view)?;
    let mut sampler = Sampler::new(view, &known, &mut random)?;
    let groups = options::groups(view, &known, &sampler)?.into_iter();
    let mut trials: Vec<Trial> = groups
        .filter(|group| aim == Aim::Evaluate || group.prior.is_some())
        .map(|group| Trial { group, results: Vec::new(), utilities: Vec::new() })
        .collect();

    let (model, goal) = (Model::of(view.game()), Goal::of(view, known.seat));
    let finished = count(known.played) / known.pack.seats;
    let horizon = if goal.needs_whole_hands() {
        view.game().tricks()
    } else {
        (finished + HORIZON).min(view.game().tricks())
    };
    let cost = horizon * known.pack.seats - count(known.played) + 2;
    let (mut deals, mut work) = (0, 0);
    while aim == Aim::Evaluate || trials.len() > 1 {
        let spent = match budget {
            Budget::Work(Effort::Default) => work + sampler.work() >= DEFAULT_WORK,
            Budget::Work(Effort::Percent(percent)) => {
                work + sampler.work() >= DEFAULT_WORK / 100 * usize::from(percent)
            }
            Budget::Until(time_is_up) => time_is_up(),
        };
        if spent && deals >= FEWEST_DEALS || deals >= MOST_DEALS {
            break;
        }
        sampler.advance(&mut random);
        let moment = Moment::new(view, &known, &sampler, &mut random)?;
        let luck = Random::from_rng(&mut random);
        for trial in &mut trials {
            let table = moment.after(trial.group.action);
            let outcome = model.play_out(table, horizon, SHARPNESS, luck.clone());
            trial.results.push(goal.result(outcome));
            trial.utilities.push(goal.utility(&table, outcome));
        }
        deals += 1;
        work += trials.len() * cost;
        if aim == Aim::Choose && deals % DEALS_A_ROUND == 0 {
            drop_hopeless(&mut trials);
        }
    }
    let (sound, wasteful): (Vec<_>, Vec<_>) =
        trials.into_iter().partition(|trial| trial.group.prior.is_some());
    let best_by = |scores: Vec<f64>| sound[highest(&scores)].group.moves[0];
    Some(Evaluation {
        best: best_by(scores(&sound)),
        highest: best_by(sound.iter().map(|trial| mean(&trial.results)).collect()),
        groups: sound.into_iter().chain(wasteful).map(|trial| (trial.group.moves, trial.results)).collect(),
    })
}

/// The policy has seen far more deals than one search can, so it decides the calls that are close.
fn scores(trials: &[Trial]) -> Vec<f64> {
    // A float's bits are a rough logarithm that is the same on every platform.
    let doublings = |trial: &Trial| {
        let prior = trial.group.prior.unwrap_or_default().max(LEAST_PRIOR);
        f64::from(prior.to_bits()) / f64::from(1 << 23)
    };
    let favourite = &trials[highest(&trials.iter().map(doublings).collect::<Vec<_>>())];
    let score = |trial: &Trial| {
        let trust = TRUST + DOUBT * paired_error(&trial.utilities, &favourite.utilities);
        mean(&trial.utilities) - trust * (doublings(favourite) - doublings(trial))
    };
    trials.iter().map(score).collect()
}

/// Of equals the first, which is the cheapest card.
fn highest(scores: &[f64]) -> usize {
    (0..scores.len()).fold(0, |best, index| if scores[index] > scores[best] { index } else { best })
}

fn drop_hopeless(trials: &mut Vec<Trial>) {
    let scores = scores(trials);
    let best = highest(&scores);
    let utilities = trials[best].utilities.clone();
    // Moves that have always fared alike may still differ in a deal too rare to have come up yet.
    let rare = 1.0 / utilities.len() as f64;
    let mut deficits = scores.iter().map(|score| scores[best] - score);
    trials.retain(|trial| {
        deficits.next() <= Some(HOPELESS * paired_error(&utilities, &trial.utilities) + rare)
    });
}
