use alkort_rules::{Event, Phase};
use alkort_solver::Solver;

use super::*;

/// The solver takes too long over a whole deal.
const MOST_CARDS_SOLVED: usize = 5;

fn last_scene(id: &str, choice: &str) -> Scene {
    Lesson::named(id).unwrap().answer(choice.parse().unwrap()).unwrap().frames.pop().unwrap().scene
}

#[test]
fn every_lesson_has_right_and_wrong_answers_that_all_play_out() {
    for lesson in LESSONS.iter() {
        let id = &lesson.id;
        let question = lesson.question().unwrap();
        let asked = question.frames.last().map_or(&question.start, |frame| &frame.scene);
        assert_eq!(asked.legal, lesson.position.legal_moves(), "{id}");
        let right = asked.legal.iter().filter(|&&choice| lesson.answer(choice).unwrap().right).count();
        assert_eq!(right, lesson.right.len(), "{id}");
        assert!((1..asked.legal.len()).contains(&right), "{id}");
    }
}

#[test]
fn the_solver_finds_nothing_better_than_a_right_card() {
    let mut solved = 0;
    for lesson in LESSONS.iter() {
        let position = lesson.position.current().unwrap().position();
        let Some(position) = position.filter(|position| position.held(LEARNER).len() <= MOST_CARDS_SOLVED)
        else {
            continue;
        };
        let values = Solver::sized_for(position).values(position);
        let best = values.iter().map(|&(_, value)| value).max().unwrap();
        for &(card, value) in values.iter().filter(|(card, _)| lesson.right.contains(&Move::Play(*card))) {
            assert_eq!(value, best, "{}: {card} among {values:?}", lesson.id);
        }
        solved += 1;
    }
    assert_eq!(solved, 13);
}

#[test]
fn a_wrong_card_loses_the_trick_or_costs_one_later() {
    for lesson in LESSONS.iter().filter(|lesson| lesson.position.current().unwrap().phase() == Phase::Play) {
        let position = lesson.position.current().unwrap().position().unwrap();
        for card in position.legal() {
            let answer = lesson.answer(Move::Play(card)).unwrap();
            let mut events = answer.frames.iter().flat_map(|frame| &frame.events);
            let winner = events.find(|event| matches!(event, Event::Trick { .. })).unwrap();
            if !answer.right && *winner == (Event::Trick { seat: LEARNER }) {
                let values = Solver::sized_for(position).values(position);
                let &(_, value) = values.iter().find(|&&(played, _)| played == card).unwrap();
                assert!(values.iter().any(|&(_, other)| other > value), "{}: {card}", lesson.id);
            }
        }
    }
}

#[test]
fn the_promised_results_come_about() {
    assert_eq!(last_scene("thirteen", "9D").pope, Some(LEARNER));
    let tricks = last_scene("mukur", "8S").tricks;
    assert_eq!(tricks[LEARNER] + tricks[Seat::North], 5);
    assert_eq!(last_scene("stroka", "7C").totals[LEARNER], 8);
    assert_eq!(last_scene("stroka", "AS").totals[LEARNER], 7);
}
