use alkort_bots::expert::assumptions::Assumptions;
use alkort_bots::expert::model::Random;
use alkort_bots::networks::TRAINED;
use alkort_bots::{Bot, Effort, Level};
use alkort_lab::best_response::duel::{edge_in_deal, remembering};
use alkort_lab::best_response::responder::{Responder, Seated};
use alkort_lab::best_response::starting_weights::StartingWeights;
use alkort_lab::best_response::{BestResponse, Plan, imitation, practice};
use alkort_rules::{Game, View};
use rand::SeedableRng;

#[test]
fn a_duel_is_exactly_level_between_equals_and_favours_the_stronger() {
    let (regular, random) =
        (remembering(|view| Bot::new(Level::Regular, 0).choose(view)), Bot::new(Level::Random, 0));
    let random = |view: &View| random.choose(view);
    for game in Game::ALL {
        let mut total = 0.0;
        for seed in 0..30 {
            assert_eq!(edge_in_deal(game, seed, &regular, &regular), Ok(0.0), "{game}");
            total += edge_in_deal(game, seed, &regular, &random).unwrap();
        }
        assert!(total / 30.0 > 0.2, "{game}: {total}");
    }
}

#[test]
fn a_response_foresees_regular_and_plays_legally_in_every_game() {
    let plan = Plan { hands_watched: 1500, hands_practised: 256, effort: Effort::Percent(2) };
    for game in TRAINED {
        let response = BestResponse::train(game, Level::Regular, plan).unwrap();
        assert!(response.share_foreseen > 0.85, "{game}: {}", response.share_foreseen);
        response.play(0).unwrap();
    }
}

#[test]
fn practice_wins_more_from_the_imitation_than_experts_policy_does() {
    let (game, mut random) = (Game::AlkortTwo, Random::seed_from_u64(0));
    let mut choices = imitation::watch(game, Bot::new(Level::Regular, 0), 0..3000).unwrap();
    let imitation = imitation::imitate(StartingWeights::of(game).policy, &mut choices, &mut random);
    // Both meet the same positions with the same luck, and play them to the end.
    let points = |responder: &Responder| -> f32 {
        let early =
            choices.iter().map(|choice| choice.position).filter(|position| position.tricks_played < 3);
        let points_from = |(position, luck)| {
            Seated { responder, me: 0 }.outcome(position, usize::MAX, Random::seed_from_u64(luck))[0]
        };
        early.zip(0..).map(points_from).sum()
    };
    let [before, after] =
        [0, 30_000].map(|hands| points(&practice::practise(game, imitation.clone(), hands, &mut random)));
    assert!(after > before * 1.05, "{before} then {after}");
}
