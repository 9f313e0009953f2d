mod common;

use alkort_bots::expert::{Evaluation, choose, evaluate};
use alkort_bots::{Bot, BotError, Effort, Level};
use alkort_rules::{Event, Game, Move, Phase, Rules, Seat, Tally, View};
use common::matches::{any_state, every_rules, seeded};
use common::{ALKORT, TREIKORT, WEAK, after, self_play, view_on_turn};
use proptest::prelude::*;

const BRISK: Effort = Effort::Percent(10);

fn view(deal: &str, moves: &str) -> View {
    view_on_turn(&after(deal, moves))
}

fn value(evaluation: &Evaluation, choice: &str) -> f64 {
    evaluation.value(choice.parse().unwrap()).unwrap()
}

#[test]
fn it_wastes_nothing_on_a_trick_that_is_settled() {
    // South follows his partner's K♦; East follows a led seven.
    assert_eq!(choose(&view(ALKORT, "KD 2D"), 0, BRISK).unwrap().to_string(), "3D");
    assert_eq!(choose(&view(TREIKORT, "QC 8D 8H, 7C"), 0, BRISK).unwrap().to_string(), "6H");
}

#[test]
fn a_needlessly_high_discard_is_never_advised() {
    for seed in 0..4 {
        let evaluation = evaluate(&view(TREIKORT, "QC KD 8H, 7C"), seed, Effort::Default).unwrap();
        assert_eq!(evaluation.best().to_string(), "8D");
    }
}

#[test]
fn throwing_a_top_card_away_costs_far_more_than_the_error() {
    let evaluation = evaluate(&view(TREIKORT, "QC"), 0, BRISK).unwrap();
    let loss = value(&evaluation, "8D") - value(&evaluation, "KD");
    let error = evaluation.standard_error("8D".parse().unwrap(), "KD".parse().unwrap()).unwrap();
    assert!((0.5..1.5).contains(&loss) && error > 0.0 && error < 0.1, "{loss} ± {error}");
}

#[test]
fn interchangeable_cards_have_one_value() {
    let evaluation = evaluate(&view(TREIKORT, ""), 0, BRISK).unwrap();
    for (one, other) in [("QC", "2S"), ("AC", "AD")] {
        assert_eq!(value(&evaluation, one), value(&evaluation, other));
        assert_eq!(evaluation.standard_error(one.parse().unwrap(), other.parse().unwrap()), Some(0.0));
    }
    assert_ne!(value(&evaluation, "AC"), value(&evaluation, "JC"));
}

#[test]
fn a_weak_hand_takes_the_stock() {
    let evaluation = evaluate(&view(WEAK, ""), 0, Effort::Default).unwrap();
    assert_eq!(evaluation.best().to_string(), "keep:7C");
    assert!(value(&evaluation, "keep:7C") > value(&evaluation, "pass") + 0.5);
}

#[test]
fn a_pope_takes_his_tribute_and_gives_back_no_top_card() {
    let rules = Rules::new(Game::TreikortTraditional);
    let steps = (0..6).flat_map(|seed| self_play(rules, seed, Bot::new(Level::Regular, 0)));
    let mut met = [0, 0];
    for view in steps.map(|(played, _)| view_on_turn(&played)).filter(|view| view.phase() != Phase::Play) {
        match choose(&view, 0, BRISK).unwrap() {
            Move::Take(_) => met[0] += 1,
            Move::Give(card) if !view.hand[..3].contains(&card) => met[1] += 1,
            choice => panic!("{choice} in {view:?}"),
        }
    }
    assert!(met[0] > 0 && met[1] > 0);
}

#[test]
fn in_the_last_hand_of_a_round_it_plays_for_thirteen() {
    // The same views, with earlier hands that leave the seat needing more than it can expect.
    let rules = Rules::new(Game::Treikort).with("rounds", "1").unwrap();
    let steps = (0..3).flat_map(|seed| self_play(rules, seed, Bot::new(Level::Regular, 0)));
    let sacrifices = steps.filter(|(played, _)| played.hands().len() == 1).filter(|(played, _)| {
        let mut view = view_on_turn(played);
        let earlier = Tally::from_fn(Game::Treikort, |seat| if Some(seat) == view.seat { 5 } else { 2 });
        view.past = vec![earlier; 2];
        let evaluation = evaluate(&view, 0, BRISK).unwrap();
        let best = evaluation.value(evaluation.best()).unwrap();
        evaluation.values().any(|(_, tricks)| tricks > best + 0.05)
    });
    assert!(sacrifices.count() > 0);
}

#[test]
fn a_view_that_no_deal_could_give_is_an_error() {
    let card = |text: &str| text.parse().unwrap();
    let faults: [&dyn Fn(&mut View); 7] = [
        // East showed 4♣ as his highest, and has drawn nothing since.
        &|view| view.events[5] = Event::Play { seat: Seat::East, card: card("KD") },
        &|view| view.events[1] = Event::Show { seat: Seat::East, card: Some(card("2D")) },
        &|view| view.events[5] = Event::Play { seat: Seat::West, card: card("2S") },
        &|view| view.events[5] = Event::Play { seat: Seat::East, card: card("5C") },
        &|view| view.events.push(Event::Trick { seat: Seat::North }),
        &|view| view.events = view.events.repeat(10_000),
        &|view| view.legal.truncate(3),
    ];
    for (index, fault) in faults.iter().enumerate() {
        let mut view = view(ALKORT, "2C 2D");
        assert!(choose(&view, 0, BRISK).is_ok());
        fault(&mut view);
        assert_eq!(choose(&view, 0, BRISK), Err(BotError::ImpossibleView), "fault {index}");
    }
}

#[test]
fn no_time_at_all_still_gives_a_move() {
    for rules in every_rules() {
        for view in
            common::matches::states(rules, 0).iter().map(view_on_turn).filter(|view| view.turn.is_some())
        {
            assert!(view.legal.contains(&Bot::new(Level::Expert, 0).choose_until(&view, &|| true).unwrap()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_evaluation_covers_every_move_and_repeats(played in any_state(), seed: u64) {
        prop_assume!(played.turn().is_some());
        let view = view_on_turn(&played);
        let evaluation = evaluate(&view, seed, Effort::Percent(1)).unwrap();
        prop_assert_eq!(&evaluation, &evaluate(&view, seed, Effort::Percent(1)).unwrap());
        prop_assert_eq!(evaluation.values().count(), view.legal.len());
        let range = match view.game() {
            Game::Alkort => 0.0..=1.0,
            game if game.is_treikort() => 0.0..=9.0,
            _ => -9.0..=9.0,
        };
        for &choice in &view.legal {
            prop_assert!(range.contains(&evaluation.value(choice).unwrap()));
            prop_assert!(evaluation.standard_error(choice, evaluation.best()).unwrap() >= 0.0);
        }
    }
}
