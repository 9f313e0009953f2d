#[path = "../../bots/tests/common/mod.rs"]
mod common;

use alkort_bots::Level;
use alkort_coach::progress::{Drill, Estimate, JudgedHand, MatchReport, Mistake, ProgressReport, Results};
use alkort_coach::review::Habit;
use alkort_rules::{Game, Match, Seat};
use serde_json::json;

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
fn the_history_ends_at_the_present_and_the_costliest_habits_come_first() {
    let mut played = hands([0.05; 95]);
    let mistake = |habit, loss| Mistake { number: 1, habit: Some(Habit::ALL[habit]), loss };
    played[0].mistakes =
        vec![mistake(0, 0.2), mistake(1, 0.3), mistake(0, 0.2), mistake(2, 0.1), mistake(3, 0.5)];
    let report = ProgressReport::of(Game::Alkort, played.clone(), &[]);
    let ends: Vec<_> = report.history.iter().map(|past| past.until).collect();
    assert_eq!(ends, [11, 23, 35, 47, 59, 71, 83, 95]);
    assert_eq!(Some(report.history[7].rating), report.rating);
    let habits: Vec<_> = report.habits.iter().map(|each| (each.habit, each.times)).collect();
    assert_eq!(habits, [(Habit::ALL[3], 1), (Habit::ALL[0], 2), (Habit::ALL[1], 1)]);
    assert!((report.surplus.unwrap().mean - 0.6).abs() < 1e-9);

    let of_match = MatchReport::of(Game::Treikort, &played[..2], &[], None);
    assert_eq!((of_match.choices, of_match.sound_choices, of_match.usual_worth), (10, 5, 3.0));
}

#[test]
fn a_match_moves_the_rating_and_offers_the_next_level_to_one_who_is_ready() {
    let (poor, perfect) = (hands([0.5; 12]), hands([0.0; 3]));
    let report = MatchReport::of(Game::Treikort, &perfect, &poor, Some(Level::Regular));
    assert!(report.rating.unwrap().value > report.rating_before.unwrap().value);
    let next = |earlier: &[JudgedHand], level| {
        MatchReport::of(Game::Treikort, &perfect, earlier, Some(level)).next_level
    };
    assert_eq!([next(&poor, Level::Beginner), next(&poor, Level::Regular)], [Some(Level::Casual), None]);
    assert_eq!([next(&[], Level::Beginner), next(&hands([0.0; 30]), Level::Expert)], [None, None]);
}

#[test]
fn matches_are_counted_against_each_level() {
    let summary = |level: &str, outcome: &str, others: serde_json::Value| {
        let fields = json!({
            "game": "treikort", "version": 0, "at": 0, "your_turn": false, "hand": 9, "finished_hands": 9,
            "score": [1, 0, 2], "tricks": [], "others": others, "level": level, "practice": false, "outcome": outcome,
        });
        serde_json::from_value(fields).unwrap()
    };
    let matches = [
        summary("strong", "lost", json!([])),
        summary("casual", "won", json!([])),
        summary("casual", "lost", json!([])),
        summary("casual", "over", json!([])),
        summary("casual", "won", json!([{"seat": "E", "name": "Jón"}])),
    ];
    let against = json!([
        {"level": "casual", "won": 1, "lost": 1},
        {"level": "strong", "won": 0, "lost": 1},
        {"level": null, "won": 1, "lost": 0},
    ]);
    assert_eq!(json!(Results::of(Game::Treikort, &matches)), json!({"against": against, "titles": 4}));
    assert_eq!(json!(Results::of(Game::Alkort, &matches)), json!({"against": [], "titles": null}));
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
