//! A view holds nothing that its seat has not seen.

#[path = "support/redeal.rs"]
mod redeal;
mod support;

use alkort_rules::{Event, Game, Match, Move, Rules, Seat};
use proptest::prelude::*;
use redeal::redeal;
use support::{any_state, seeded, states};

/// Checks every seat's view and the spectator's, and returns the redeals.
fn views_ignore_a_redeal(played: &Match, seed: u64) -> Vec<Match> {
    let viewers = played.rules().game().seats().iter().copied().map(Some).chain([None]);
    let check = |viewer: Option<Seat>| {
        let redealt = redeal(played, viewer, seed);
        assert_eq!(redealt.view(viewer), played.view(viewer));
        redealt
    };
    viewers.map(check).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn redealing_unseen_cards_changes_no_view(played in any_state(), seed: u64) {
        let redeals = views_ignore_a_redeal(&played, seed);
        if played.current().unwrap().moves().len() < 12 {
            prop_assert!(redeals.iter().all(|redealt| *redealt != played), "nothing was redealt");
        }
    }
}

/// Tribute and the stock are rare among random states, so they are sought out.
#[test]
fn cards_kept_or_given_in_secret_change_no_view() {
    for game in [Game::Treikort, Game::TreikortTraditional, Game::AlkortTraditional, Game::AlkortTwo] {
        let just_after_a_secret = |played: &Match| {
            matches!(played.current().unwrap().moves().last(), Some(Move::Keep(_) | Move::Give(_)))
        };
        let matches = (0..500).flat_map(|seed| states(Rules::new(game), seed));
        let secrets: Vec<Match> = matches.filter(just_after_a_secret).take(12).collect();
        assert_eq!(secrets.len(), 12, "{game}");
        for played in secrets {
            let redeals = views_ignore_a_redeal(&played, 1);
            let moves = |played: &Match| played.current().unwrap().moves().to_vec();
            let varied = (0..4).map(|seed| redeal(&played, None, seed)).chain(redeals);
            assert!(varied.into_iter().any(|other| moves(&other) != moves(&played)), "{game}");
        }
    }
}

#[test]
fn a_traditional_show_reaches_the_partner_alone() {
    let played = &states(Rules::new(Game::AlkortTraditional), 0)[8];
    let shown_to = |viewer| {
        let events = played.view(viewer).unwrap().events;
        let mut seats: Vec<Seat> = events
            .into_iter()
            .filter_map(|event| match event {
                Event::Show { seat, card } => card.and(Some(seat)),
                _ => None,
            })
            .collect();
        seats.sort();
        seats
    };
    assert_eq!(shown_to(Some(Seat::West)), [Seat::East, Seat::West]);
    assert_eq!(shown_to(None), []);
}
