//! Seeded matches for the property tests.

use alkort_rules::{Game, Match, Rules, Shuffler};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1892), failure_persistence: None, ..Default::default() }
}

/// Every rule set, with every value of each house rule that is not a length.
pub fn every_rules() -> Vec<Rules> {
    let house = [
        (Game::Alkort, "ranking", "two-high"),
        (Game::Alkort, "ranking", "reversed"),
        (Game::Treikort, "tribute", "every-hand"),
    ];
    let house = house.map(|(game, key, value)| Rules::new(game).with(key, value).unwrap());
    Game::ALL.map(Rules::new).into_iter().chain(house).collect()
}

/// Every state of a match of random moves, from the first deal to the end.
pub fn states(rules: Rules, seed: u64) -> Vec<Match> {
    let (shuffler, mut random) = (Shuffler::from_seed(seed), ChaCha8Rng::seed_from_u64(seed));
    let mut played = Match::new(rules);
    let mut states = Vec::new();
    while played.winners().is_none() {
        assert!(played.hands().len() < 300, "the match does not end");
        let legal = played.legal_moves();
        match played.turn() {
            Some(_) => {
                assert!(!legal.is_empty(), "no legal move in {played:?}");
                played.play(legal[random.next_u32() as usize % legal.len()]).unwrap();
            }
            None => shuffler.deal_next(&mut played).unwrap(),
        }
        states.push(played.clone());
    }
    states
}

/// A state from anywhere in a random match of any rules.
pub fn any_state() -> impl Strategy<Value = Match> {
    (prop::sample::select(every_rules()), any::<u64>(), any::<prop::sample::Index>())
        .prop_map(|(rules, seed, index)| index.get(&states(rules, seed)).clone())
}
