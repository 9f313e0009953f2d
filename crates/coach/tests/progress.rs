#[path = "../../bots/tests/common/mod.rs"]
mod common;

use alkort_coach::progress::{Drill, Estimate, JudgedHand, MatchReport, Mistake, ProgressReport, Trend};
use alkort_coach::review::Habit;
use alkort_rules::{Game, Match, Seat};

/// East throws K♦ under the queen at move 2.
fn blundered() -> Match {
    let mut played = common::after(common::TREIKORT, "QC KD 8H");
    while let Some(&choice) = played.legal_moves().last() {
        played.play(choice).unwrap();
    }
    played
}

fn hands(losses: impl IntoIterator<Item = f64>) -> Vec<JudgedHand> {
    let hand = |loss| JudgedHand { choices: 5, loss, worth: 0.4, result: 1.0, mistakes: Vec::new() };
    losses.into_iter().map(hand).collect()
}

#[test]
fn forced_and_aided_moves_do_not_count() {
    let judge = |aided: &[usize]| JudgedHand::of(&blundered(), 0, Seat::East, aided).unwrap().unwrap();
    let (unaided, hinted) = (judge(&[]), judge(&[1]));
    assert_eq!((unaided.choices, unaided.mistakes[0].number), (8, 2));
    assert_eq!((hinted.choices, &hinted.mistakes[..]), (7, &unaided.mistakes[1..]));
    assert!((unaided.loss - hinted.loss - unaided.mistakes[0].loss).abs() < 1e-9);
    assert_eq!(hinted.worth, unaided.worth);
    assert_eq!(JudgedHand::of(&blundered().rewound(0, 5).unwrap(), 0, Seat::East, &[]), Ok(None));
}

#[test]
fn an_interval_is_that_of_the_textbook() {
    // 1, 2 and 3 have a standard deviation of 1, so the error of their mean is 1 / √3.
    let Estimate { mean, margin } = Estimate::of_ratio(&[(1.0, 1.0), (2.0, 1.0), (3.0, 1.0)]).unwrap();
    assert!(mean == 2.0 && (margin - 1.96 / 3_f64.sqrt()).abs() < 1e-9);
    assert_eq!(Estimate::of_ratio(&[(1.0, 1.0)]), None);
}

#[test]
fn a_trend_needs_enough_hands_and_more_than_noise() {
    let trend = |losses: Vec<f64>| ProgressReport::of(Game::Alkort, hands(losses)).trend;
    let noisy = |level: f64| [level, level + 0.2].repeat(5);
    assert_eq!(trend([noisy(0.5), noisy(0.0)].concat()[1..].to_vec()), Trend::TooFewHands);
    assert_eq!(trend([noisy(0.5), noisy(0.0)].concat()), Trend::Better);
    assert_eq!(trend([noisy(0.0), noisy(0.5)].concat()), Trend::Worse);
    assert_eq!(trend([noisy(0.05), noisy(0.0)].concat()), Trend::NoClearChange);
}

#[test]
fn the_periods_cover_every_hand_and_the_costliest_habits_come_first() {
    let mut played = hands([0.5; 95]);
    let mistake = |habit, loss| Mistake { number: 1, habit: Some(Habit::ALL[habit]), loss };
    played[0].mistakes =
        vec![mistake(0, 0.2), mistake(1, 0.3), mistake(0, 0.2), mistake(2, 0.1), mistake(3, 0.5)];
    let report = ProgressReport::of(Game::Alkort, played.clone());
    let ends: Vec<_> = report.periods.iter().map(|period| period.until).collect();
    assert_eq!(ends, [11, 23, 35, 47, 59, 71, 83, 95]);
    let habits: Vec<_> = report.habits.iter().map(|each| (each.habit, each.times)).collect();
    assert_eq!(habits, [(Habit::ALL[3], 1), (Habit::ALL[0], 2), (Habit::ALL[1], 1)]);
    assert!((report.surplus.unwrap().mean - 0.6).abs() < 1e-9);

    let of_match = MatchReport::of(Game::Treikort, &played[..2]);
    assert_eq!((of_match.choices, of_match.sound_choices, of_match.usual_worth), (10, 5, 3.0));
}

#[test]
fn every_game_has_its_levels_in_order() {
    for game in Game::ALL {
        let losses: Vec<_> =
            ProgressReport::of(game, Vec::new()).levels.iter().map(|mark| mark.loss.mean).collect();
        assert!(losses.len() == 3 && losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{game}");
    }
}

#[test]
fn a_drill_comes_back_later_each_time_and_a_mistake_starts_it_again() {
    let drill = Drill::at(&blundered(), 0, 2).unwrap();
    assert_eq!(drill.question().scene.seat, Some(Seat::East));
    let answer = |card: &str, streak| {
        let answer = drill.answer(card.parse().unwrap(), streak, 0).unwrap();
        (answer.streak, answer.due.map(|due| due / 60_000))
    };
    assert_eq!(answer("8D", 0), (1, Some(24 * 60)));
    assert_eq!(answer("8D", 1), (2, Some(4 * 24 * 60)));
    assert_eq!(answer("8D", 2), (3, None));
    assert_eq!(answer("KD", 2), (0, Some(10)));
}
