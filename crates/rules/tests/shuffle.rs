//! Deals are fair, and a seed's deals never change.

use std::collections::HashMap;
use std::hash::Hash;

use alkort_rules::{Game, Match, Move, Record, Rules, Seat, Shuffler};

/// Checks by chi-squared that `cells` outcomes all occur, about equally often. The bound lies five
/// standard deviations out.
fn assert_uniform<T: Eq + Hash>(outcomes: impl Iterator<Item = T>, cells: usize) {
    let mut counts: HashMap<T, f64> = HashMap::new();
    outcomes.for_each(|outcome| *counts.entry(outcome).or_default() += 1.0);
    assert_eq!(counts.len(), cells);
    let expected = counts.values().sum::<f64>() / cells as f64;
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    let freedom = (cells - 1) as f64;
    assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{chi_squared} on {freedom}");
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    // By seed, and by hand number under one seed.
    let deals: Vec<_> = (0..20_000)
        .flat_map(|index| [(index, 0), (u64::MAX, index)])
        .map(|(seed, number)| Shuffler::from_seed(seed).deal(Game::Alkort, number, None))
        .collect();
    for seat in Seat::ALL {
        assert_uniform(deals.iter().flat_map(|deal| deal.hands()[seat]), 44);
    }
    for place in 0..8 {
        assert_uniform(deals.iter().map(|deal| deal.stock().unwrap()[place]), 44);
    }
    assert_uniform(deals.iter().map(|deal| &deal.stock().unwrap()[..2]), 44 * 43);
}

#[test]
fn every_seat_is_as_likely_to_deal_first() {
    for game in Game::ALL {
        let dealers = (0..6_000).map(|seed| Shuffler::from_seed(seed).deal(game, 0, None).dealer());
        assert_uniform(dealers, game.seats().len());
    }
}

/// People keep seeds, so a change here breaks a promise.
#[test]
fn a_seed_gives_the_same_deal_in_every_version() {
    let mut played = Match::new(Rules::new(Game::Alkort));
    Shuffler::from_seed(7).deal_next(&mut played).unwrap();
    let written = Record::new(played).to_string();
    assert_eq!(
        written.split_once("[[hand]]\n").unwrap().1,
        r#"dealer = "N"
N = "2H 4C AC KH QS JC 7C 4S 3C"
E = "KD AD AH KS QD QH 4H 3D 2S"
S = "8S AS JD 9S 8D 7H 6H 4D 3H"
W = "9H 9D KC QC JH 7D 6C 2C 2D"
stock = "8H 3S 6S 8C 9C 6D 7S JS"
"#
    );
    let later = Shuffler::from_seed(u64::MAX).deal(Game::Treikort, 5, None);
    assert_eq!(
        format!("{} {:?}", later.dealer(), later.hands()[Seat::North]),
        "N {6H, 7C, 7H, 8H, 8S, 9D, QC, KD, AH}"
    );
}

#[test]
fn a_missing_stock_is_completed_from_the_undealt_cards() {
    let text = "game = 'alkort-two'\n[[hand]]\ndealer = 'S'\n\
                N = '3C 3D 3H 3S 4D 4H 4S QC QD'\nS = 'KD 2H 4C 8S 9H 9D AC AD AH'";
    let mut played = text.parse::<Record>().unwrap().played;
    let keep: Move = "keep:3C".parse().unwrap();
    assert_eq!(
        played.play(keep).unwrap_err().to_string(),
        "North takes the stock, but the hand does not list one"
    );
    let dealt = played.current().unwrap().deal().hands();
    Shuffler::from_seed(0).complete_stock(&mut played);
    assert_eq!(played.current().unwrap().deal().hands(), dealt);
    played.play(keep).unwrap();
    assert_eq!((played.current().unwrap().held(Seat::North) & dealt[Seat::North]).len(), 1);
}
