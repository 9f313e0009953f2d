#[path = "../../bots/tests/common/mod.rs"]
mod common;

use std::ops::ControlFlow;

use alkort_bots::{Bot, Level};
use alkort_coach::review::{Decision, Habit, Review, Subject};
use alkort_rules::{Game, Match, Move, Rules, Seat};
use alkort_solver::Solver;
use common::matches::states;
use common::redeal::redeal;
use common::{ALKORT, TREIKORT, WEAK, after, self_play};

fn review(played: &Match, seat: Seat) -> Review {
    let subject = Subject::new(played, played.hands().len() - 1, seat).unwrap();
    subject.review(|_| ControlFlow::Continue(())).unwrap().unwrap()
}

fn last(played: &Match, seat: Seat) -> Decision {
    review(played, seat).decisions.pop().unwrap()
}

#[test]
fn a_planted_blunder_comes_out_on_top() {
    // East throws K♦ under the queen, and later wins with a needlessly high card.
    let treikort = review(&after(TREIKORT, "QC KD 8H  8C AH 6S"), Seat::East);
    let worst = treikort.mistakes()[0];
    assert_eq!(
        (worst.number, worst.played.to_string(), worst.best.to_string()),
        (2, "KD".into(), "8D".into())
    );
    assert_eq!((worst.trick, worst.habit), (1, Some(Habit::ThrewGoodCard)));
    // South throws 2♥ under his partner's K♦.
    let alkort = review(&after(ALKORT, "2C 2D JH 2S  3D 3H KD 4D  7C 6C 2H"), Seat::South);
    assert_eq!(alkort.mistakes()[0].played.to_string(), "2H");
}

#[test]
fn the_stock_and_the_tribute_are_judged_too() {
    let passed = last(&after(WEAK, "pass"), Seat::North);
    assert!(
        passed.mistake && matches!(passed.best, Move::Keep(_)) && passed.open_hands.is_none(),
        "{passed:?}"
    );

    let steps = self_play(Rules::new(Game::TreikortTraditional), 1, Bot::new(Level::Beginner, 1));
    let (mut played, _) = steps.into_iter().find(|(_, choice)| matches!(choice, Move::Give(_))).unwrap();
    let pope = played.turn().unwrap();
    played.play(played.legal_moves()[0]).unwrap();
    let review = review(&played, pope);
    assert!(matches!(review.decisions[0].played, Move::Take(_)));
    assert_eq!(review.mistakes()[0].number, 2, "he gave his best card away");
}

#[test]
fn interchangeable_cards_cost_the_same() {
    // Two aces, and two neighbours in the ranking.
    for pair in [["AC", "AD"], ["QC", "2S"]] {
        let [one, other] = pair.map(|card| last(&after(TREIKORT, card), Seat::North));
        assert_eq!((one.loss, one.expected, one.mistake), (other.loss, other.expected, other.mistake));
    }
    for seven in ["7C", "7D"] {
        let best = last(&after(ALKORT, &format!("KD 2D 3D 2S {seven}")), Seat::North).best;
        let instead = last(&after(ALKORT, &format!("KD 2D 3D 2S {best}")), Seat::North);
        assert_eq!((instead.loss, instead.best), (0.0, best));
    }
}

#[test]
fn a_lavish_card_that_secures_the_hand_is_not_wrong() {
    // With three tricks won, North takes the fourth with K♦ where 9♥ would do, and holds 7♦ and 9♥.
    let played = after(ALKORT, "2C 2D 2H 2S  9D 8S 3C 4C  6C AH 3H JC  3D 6H AC 4D  7C 8C 4H 7H  KD");
    let decision = last(&played, Seat::North);
    assert_eq!((decision.loss, decision.mistake, decision.expected), (0.0, false, 1.0));
}

#[test]
fn cards_that_the_seat_never_saw_change_nothing_but_the_open_hands_verdict() {
    for game in Game::ALL {
        let played = &states(Rules::new(game), 3)[game.seats().len() * 2];
        let redealt = redeal(played, Some(Seat::North), 1);
        assert_ne!(played, &redealt);
        let [one, other] = [played, &redealt].map(|played| {
            let decisions = review(played, Seat::North).decisions.into_iter();
            decisions.map(|decision| Decision { open_hands: None, ..decision }).collect::<Vec<_>>()
        });
        assert_eq!(one.len(), 2);
        assert_eq!(one, other);
    }
}

#[test]
fn a_whole_hand_has_every_move_its_result_and_the_solvers_verdicts() {
    let played = states(Rules::new(Game::Treikort), 5).swap_remove(27);
    let mut heard = Vec::new();
    let review = Subject::new(&played, 0, Seat::East).unwrap().review(|done| {
        heard.push(done);
        ControlFlow::Continue(())
    });
    let review = review.unwrap().unwrap();
    assert_eq!(heard, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(review.result, Some(played.totals()[Seat::East].into()));
    assert!(!review.mistakes().is_empty(), "random play has its faults");
    for decision in &review.decisions {
        let before = played.rewound(0, decision.number - 1).unwrap();
        let values = Solver::new(1 << 20).values(before.current().unwrap().position().unwrap());
        let open = decision.open_hands.as_ref().unwrap();
        assert_eq!(before.turn(), Some(Seat::East));
        assert!(values.contains(&(decision.played.card().unwrap(), open.played)));
        assert!(
            values.iter().all(|(card, value)| (*value == open.best) == open.best_cards.contains(card)
                && *value <= open.best)
        );
        let value = |choice| decision.values.iter().find(|&&(valued, _)| valued == choice).unwrap().1;
        assert_eq!(decision.values.len(), before.legal_moves().len());
        assert!(before.legal_moves().into_iter().all(|choice| value(choice) <= value(decision.best)));
        assert_eq!(value(decision.best), decision.expected);
        assert!((decision.expected - value(decision.played) - decision.loss).abs() < 1e-9);
        assert_eq!(decision.contrast.is_some(), decision.mistake);
        assert!(decision.loss >= 0.0 && (decision.loss == 0.0) == (decision.best == decision.played));
    }
}

#[test]
fn hindsight_reaches_the_first_trick_of_alkort() {
    for seed in 0..5 {
        let played = states(Rules::new(Game::Alkort), seed).swap_remove(44);
        let review = Subject::new(&played, 0, Seat::North).unwrap().review(|_| ControlFlow::Continue(()));
        let decisions = review.unwrap().unwrap().decisions;
        assert_eq!(decisions.iter().filter(|decision| decision.open_hands.is_some()).count(), 11, "{seed}");
    }
}

#[test]
fn a_review_can_be_broken_off() {
    let subject = Subject::new(&after(TREIKORT, "QC 8D 8H"), 0, Seat::North).unwrap();
    assert_eq!(subject.review(|_| ControlFlow::Break(())), Ok(None));
}
