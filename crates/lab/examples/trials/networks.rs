//! Other ways to train, each going on from `expert`'s networks.

use std::error::Error;

use alkort_bots::expert::model::{Model, Random};
use alkort_bots::expert::network::Network;
use alkort_bots::expert::policy;
use alkort_bots::{Bot, Effort, Level};
use alkort_lab::best_response::imitation::{imitate, watch};
use alkort_lab::best_response::practice::practise;
use alkort_lab::best_response::responder::sides;
use alkort_lab::best_response::starting_weights::StartingWeights;
use alkort_lab::best_response::{Edges, FIRST_WATCHED_SEED};
use alkort_lab::training::{dealer, train_further};
use alkort_rules::{Game, Scoring};
use rand::{RngExt, SeedableRng};

const HANDS_WATCHED_FOR_LEAGUE: u64 = 20_000;
const HANDS_PRACTISED_FOR_LEAGUE: u64 = 200_000;
const TEACHERS_EFFORT: Effort = Effort::Percent(5);

/// The contents of a weights file.
pub fn train(game: Game, method: &str, hands: u64) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut random = Random::seed_from_u64(0);
    let StartingWeights { policy, critic } = StartingWeights::of(game);
    let mut imitation_of = |bot, hands| {
        let choices = watch(game, bot, FIRST_WATCHED_SEED..FIRST_WATCHED_SEED + hands);
        choices.map(|mut choices| imitate(StartingWeights::of(game).policy, &mut choices, &mut random))
    };
    Ok(match method {
        "longer" => train_further(game, hands, [policy, critic], &[]),
        "league" => {
            let regular = imitation_of(Bot::new(Level::Regular, 0), HANDS_WATCHED_FOR_LEAGUE)?.network();
            let exploiter = practise(game, policy.network(), HANDS_PRACTISED_FOR_LEAGUE, &mut random).policy;
            let league = [policy.network(), exploiter, regular];
            train_further(game, hands, [policy, critic], &league)
        }
        "search" => {
            let pupil = imitation_of(Bot::new(Level::Expert, 0).with_effort(TEACHERS_EFFORT), hands)?;
            [pupil.into_bytes(), critic.into_bytes()].concat()
        }
        _ => return Err(format!("{method:?} is not longer, league or search").into()),
    })
}

pub fn experts(game: Game) -> Model {
    let StartingWeights { policy, critic } = StartingWeights::of(game);
    Model { policy: policy.network(), critic: critic.network() }
}

pub fn read(path: &str) -> Result<Model, Box<dyn Error>> {
    let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    Ok(Model::from_bytes(&bytes).ok_or(format!("{path} is not a weights file"))?)
}

/// What the policy of `model` wins from `expert`'s, with no search on either side. It is quick enough to show
/// far smaller differences than a duel can.
pub fn policy_edge(game: Game, model: &Model, deals: u64) -> Edges {
    let (experts, sides) = (StartingWeights::of(game).policy.network(), sides(game));
    let mut random = Random::seed_from_u64(crate::FIRST_SEED);
    let edge = |_| {
        let (deal, luck) = (dealer::deal(game, &mut random), Random::from_rng(&mut random));
        let result = |side: usize| {
            let (mut position, mut luck) = (deal, luck.clone());
            while !position.is_over() {
                let network: &Network = if position.turn % sides == side { &model.policy } else { &experts };
                position.play(policy::choices(network, &position, 1.0).pick(luck.random()));
            }
            let (outcome, sign) = (position.outcome(), if side == 0 { 1.0 } else { -1.0 });
            match game.scoring() {
                Scoring::Majority => sign * outcome[0] / 2.0,
                Scoring::MajorityOrRun => sign * outcome[0],
                Scoring::EachTrick => outcome[side] - 3.0,
            }
        };
        f64::from((0..sides).map(result).sum::<f32>()) / sides as f64
    };
    Edges((0..deals).map(edge).collect())
}
