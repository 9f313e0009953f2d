//! Tries moves in the same imagined deals, with the same luck, and compares how they turn out.

use alkort_rules::View;
use rand::SeedableRng;

use super::assumptions::Assumptions;
use super::contradiction::Contradiction;
use super::evaluation::{Evaluation, mean, paired_error};
use super::goal::Goal;
use super::imagined_deal::ImaginedDeal;
use super::knowledge::Knowledge;
use super::model::Random;
use super::move_groups::{MoveGroup, move_groups};
use super::sampler::Sampler;
use crate::Effort;

/// The default effort, counted in passes through a network.
const DEFAULT_WORK: usize = 120_000;
/// What the critic's estimate costs, in the same unit.
const CRITIC_WORK: usize = 2;
const FEWEST_DEALS: usize = 4;
/// Past this, more time buys nothing and only fills memory.
const MOST_DEALS: usize = 1 << 16;
/// Tricks played out, the current one included, before the critic is asked.
const TRICKS_PLAYED_OUT: usize = 2;
/// A move that the policy finds half as likely as its favourite must do better than the favourite by
/// this much of the hand's result, plus this many standard errors.
const HANDICAP_IN_RESULT: f64 = 0.002;
const HANDICAP_IN_ERRORS: f64 = 0.2;
/// No move's prior counts as lower than this, so that search can overrule the policy.
const LEAST_PRIOR: f32 = 0.002;
/// Hopeless moves are dropped each time this many more deals have been tried.
const DEALS_BETWEEN_DROPS: usize = 64;
/// A move is hopeless when it is this many standard errors behind.
const HOPELESS_ERRORS: f64 = 3.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Find the best move, and spend nothing on the values of the others.
    Choose,
    /// Find every move's value.
    Evaluate,
}

#[derive(Clone, Copy)]
pub enum Budget<'a> {
    Work(Effort),
    Until(&'a dyn Fn() -> bool),
}

impl Budget<'_> {
    fn is_spent(self, work: usize) -> bool {
        match self {
            Budget::Work(Effort::Default) => work >= DEFAULT_WORK,
            Budget::Work(Effort::Percent(percent)) => work >= DEFAULT_WORK / 100 * usize::from(percent),
            Budget::Until(time_is_up) => time_is_up(),
        }
    }
}

/// A group of moves, and its [`Goal::result`] and [`Goal::utility`] in each deal so far.
struct Trial {
    group: MoveGroup,
    results: Vec<f32>,
    utilities: Vec<f32>,
}

pub fn search(
    view: &View,
    assumed: &impl Assumptions,
    mut random: Random,
    budget: Budget,
    aim: Aim,
) -> Result<Evaluation, Contradiction> {
    let known = Knowledge::of(view)?;
    let mut sampler = Sampler::new(view, &known, assumed, &mut random)?;
    let mut trials: Vec<Trial> = move_groups(view, &known, &sampler, assumed.own_policy())?
        .into_iter()
        .filter(|group| aim == Aim::Evaluate || group.prior.is_some())
        .map(|group| Trial { group, results: Vec::new(), utilities: Vec::new() })
        .collect();

    let goal = Goal::of(view, known.pack, known.me, assumed.plays_for_title());
    let (cards_played, players, all_tricks) =
        (known.played_cards.len(), known.pack.players, view.game().tricks());
    let last_trick = if goal.needs_whole_hands() {
        all_tricks
    } else {
        all_tricks.min(cards_played / players + TRICKS_PLAYED_OUT)
    };
    let work_a_trial = last_trick * players - cards_played + CRITIC_WORK;

    let (mut deals, mut work) = (0, 0);
    while aim == Aim::Evaluate || trials.len() > 1 {
        if deals >= MOST_DEALS || (deals >= FEWEST_DEALS && budget.is_spent(work + sampler.work())) {
            break;
        }
        sampler.advance(&mut random);
        let deal = ImaginedDeal::new(view, &known, &sampler, &mut random)?;
        let luck = Random::from_rng(&mut random);
        for trial in &mut trials {
            let position = deal.after(trial.group.action)?;
            let outcome = assumed.outcome(position, last_trick, luck.clone());
            trial.results.push(goal.result(outcome));
            trial.utilities.push(goal.utility(&position, outcome));
        }
        deals += 1;
        work += trials.len() * work_a_trial;
        if aim == Aim::Choose && deals % DEALS_BETWEEN_DROPS == 0 {
            drop_hopeless(&mut trials);
        }
    }
    Ok(conclude(trials))
}

fn conclude(trials: Vec<Trial>) -> Evaluation {
    let (sound, wasteful): (Vec<_>, Vec<_>) =
        trials.into_iter().partition(|trial| trial.group.prior.is_some());
    let best_by = |scores: Vec<f64>| sound[index_of_highest(&scores)].group.moves[0];
    Evaluation {
        best: best_by(scores(&sound)),
        highest: best_by(sound.iter().map(|trial| mean(&trial.results)).collect()),
        groups: sound.into_iter().chain(wasteful).map(|trial| (trial.group.moves, trial.results)).collect(),
    }
}

/// Each move's mean utility, less a handicap if the policy prefers another. The policy has seen far more
/// deals than one search can, so it decides the calls that are close.
fn scores(trials: &[Trial]) -> Vec<f64> {
    let log_prior = |trial: &Trial| rough_log2(trial.group.prior.unwrap_or_default().max(LEAST_PRIOR));
    let favourite = &trials[index_of_highest(&trials.iter().map(log_prior).collect::<Vec<_>>())];
    let score = |trial: &Trial| {
        let handicap =
            HANDICAP_IN_RESULT + HANDICAP_IN_ERRORS * paired_error(&trial.utilities, &favourite.utilities);
        mean(&trial.utilities) - handicap * (log_prior(favourite) - log_prior(trial))
    };
    trials.iter().map(score).collect()
}

/// The logarithm plus a constant, read from the float's exponent and fraction. Unlike `f32::log2`, it is
/// the same on every platform.
fn rough_log2(x: f32) -> f64 {
    f64::from(x.to_bits()) / f64::from(1 << 23)
}

/// Of equals the first, which is the lowest card.
fn index_of_highest(scores: &[f64]) -> usize {
    (0..scores.len()).fold(0, |best, index| if scores[index] > scores[best] { index } else { best })
}

fn drop_hopeless(trials: &mut Vec<Trial>) {
    let scores = scores(trials);
    let best = index_of_highest(&scores);
    let best_utilities = trials[best].utilities.clone();
    // Moves that have always fared alike may still differ in a deal too rare to have come up yet.
    let room_for_a_rare_deal = 1.0 / best_utilities.len() as f64;
    let mut deficits = scores.iter().map(|score| scores[best] - score);
    trials.retain(|trial| {
        let tolerated =
            HOPELESS_ERRORS * paired_error(&best_utilities, &trial.utilities) + room_for_a_rare_deal;
        deficits.next().is_some_and(|deficit| deficit <= tolerated)
    });
}
