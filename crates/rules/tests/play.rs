//! What holds at every moment of every match.

mod support;

use alkort_rules::{Card, CardSet, Event, Game, Match, Move, Seat, View};
use proptest::prelude::*;
use support::{any_state, every_rules, seeded, states};

fn every_move() -> Vec<Move> {
    let cards = (0..Card::COUNT).filter_map(Card::from_index);
    let with_cards = cards.flat_map(|card| [Move::Play(card), Move::Keep(card), Move::Give(card)]);
    with_cards.chain(Seat::ALL.map(Move::Take)).chain([Move::Pass]).collect()
}

/// Each card of the hand once for every place it is in: held, played, discarded or in the stock.
fn accounted_for(played: &Match) -> Vec<Card> {
    let hand = played.current().unwrap();
    let mut cards: Vec<Card> = Seat::ALL.into_iter().flat_map(|seat| hand.held(seat)).collect();
    let mut taken = 0;
    for event in hand.events() {
        match *event {
            Event::Play { card, .. } => cards.push(card),
            Event::Draw { .. } => taken += 1,
            Event::Exchange { cards: shown, .. } => {
                taken += 8;
                cards.extend(shown.iter().filter(|&card| !hand.moves().contains(&Move::Keep(card))));
            }
            _ => {}
        }
    }
    cards.extend(&hand.deal().stock().unwrap_or_default()[taken..]);
    cards
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn cards_are_conserved_and_someone_can_move_until_the_match_ends(seed: u64) {
        for rules in every_rules() {
            let (pack, states) = (rules.ranking().pack(), states(rules, seed));
            prop_assert_eq!(pack.len(), if rules.game().is_treikort() { 27 } else { 44 });
            for played in &states {
                let cards = accounted_for(played);
                prop_assert_eq!(cards.len(), pack.len());
                prop_assert_eq!(cards.into_iter().collect::<CardSet>(), pack);
                prop_assert_eq!(played.turn().is_some(), played.current().unwrap().points().is_none());
            }
            let ended = states.last().unwrap();
            prop_assert!(ended.legal_moves().is_empty() && !ended.winners().unwrap().is_empty());
        }
    }

    #[test]
    fn a_view_agrees_with_its_match(seed: u64) {
        for rules in every_rules() {
            for played in states(rules, seed) {
                let (hand, view) = (played.current().unwrap(), played.view(played.turn()).unwrap());
                prop_assert_eq!(view.phase(), hand.phase());
                prop_assert_eq!(view.hand_index() + 1, played.hands().len());
                prop_assert_eq!(view.totals(), played.totals());
                prop_assert_eq!(&view.legal, &played.legal_moves());
                let finished = view.tricks().into_iter().filter(|trick| trick.is_complete());
                prop_assert!(finished.map(|trick| trick.winning().unwrap().0).eq(hand.trick_winners()));
            }
        }
    }

    #[test]
    fn a_hand_scores_as_its_tricks_say(seed: u64) {
        for rules in every_rules() {
            let game = rules.game();
            for hand in states(rules, seed).last().unwrap().hands() {
                for &seat in game.seats() {
                    let ours: Vec<bool> = hand.trick_winners().map(|won| game.same_side(won, seat)).collect();
                    let tricks = ours.iter().filter(|&&won| won).count() as u32;
                    let run = ours.iter().take_while(|&&won| won).count() as u32;
                    let points = match game {
                        Game::Treikort | Game::TreikortTraditional => tricks,
                        Game::Alkort => u32::from(tricks >= 6),
                        _ if run >= 5 => run,
                        _ => u32::from(tricks >= 5),
                    };
                    prop_assert_eq!(hand.points().unwrap()[seat], points);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn exactly_the_listed_moves_are_accepted_and_a_refusal_changes_nothing(before in any_state()) {
        for choice in every_move() {
            let mut after = before.clone();
            let result = after.play(choice);
            prop_assert_eq!(result.is_ok(), before.legal_moves().contains(&choice), "{}", choice);
            prop_assert_eq!(result.is_err(), after == before);
        }
    }

    #[test]
    fn a_view_survives_json(played in any_state(), seat in prop::option::of(0..4usize)) {
        let view = played.view(seat.map(|seat| Seat::ALL[seat])).unwrap();
        prop_assert_eq!(serde_json::from_str::<View>(&serde_json::to_string(&view).unwrap()).unwrap(), view);
    }
}
