use alkort_bots::Situation;
use alkort_rules::{Event, Phase};
use alkort_solver::Solver;

use super::*;
use crate::review::{Decision, diagnose};

/// The solver takes too long over a whole deal.
const MOST_CARDS_SOLVED: usize = 5;

/// Their answers are right whatever the others hold. In a lesson on strategy they are right on average.
fn lessons_on_rules() -> impl Iterator<Item = &'static Lesson> {
    LESSONS.iter().filter(|lesson| lesson.tempting.is_none())
}

fn judged(lesson: &Lesson, choice: Move) -> Decision {
    Decision::judge(&lesson.position.view(Some(LEARNER)).unwrap(), 0, choice).unwrap()
}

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
    for lesson in lessons_on_rules() {
        let position = lesson.position.current().unwrap().position();
        let Some(position) = position.filter(|position| position.held(LEARNER).len() <= MOST_CARDS_SOLVED)
        else {
            continue;
        };
        let values = Solver::default().values(position);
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
    for lesson in
        lessons_on_rules().filter(|lesson| lesson.position.current().unwrap().phase() == Phase::Play)
    {
        let position = lesson.position.current().unwrap().position().unwrap();
        for card in position.legal() {
            let answer = lesson.answer(Move::Play(card)).unwrap();
            let mut events = answer.frames.iter().flat_map(|frame| &frame.events);
            let winner = events.find(|event| matches!(event, Event::Trick { .. })).unwrap();
            if !answer.right && *winner == (Event::Trick { seat: LEARNER }) {
                let values = Solver::default().values(position);
                let &(_, value) = values.iter().find(|&&(played, _)| played == card).unwrap();
                assert!(values.iter().any(|&(_, other)| other > value), "{}: {card}", lesson.id);
            }
        }
    }
}

#[test]
fn the_promised_results_come_about() {
    for wrong in ["6C", "4H", "3S"] {
        assert_eq!(last_scene("showing-drawing", wrong).tricks[Seat::West], 1);
    }
    for card in ["4C", "8S", "9H", "AH", "AS", "QC", "3D", "2D"] {
        let winning = last_scene("led-too-low", card).last_trick.unwrap().plays[3].card.to_string();
        let is_right = Lesson::named("led-too-low").unwrap().right.contains(&card.parse().unwrap());
        assert_eq!(["KD", "2H"].contains(&winning.as_str()), is_right, "they pay a top card for {card}");
    }
    assert_eq!(last_scene("thirteen", "9D").pope, Some(LEARNER));
    let tricks = last_scene("mukur", "8S").tricks;
    assert_eq!(tricks[LEARNER] + tricks[Seat::North], 5);
    assert_eq!(last_scene("stroka", "7C").totals[LEARNER], 8);
    assert_eq!(last_scene("stroka", "AS").totals[LEARNER], 7);
}

#[test]
fn the_review_calls_no_right_answer_a_mistake() {
    let answers = LESSONS.iter().flat_map(|lesson| lesson.right.iter().map(move |&right| (lesson, right)));
    let decisions = answers.map(|(lesson, right)| (&lesson.id, judged(lesson, right)));
    let mistakes: Vec<_> = decisions.filter(|(_, decision)| decision.mistake).collect();
    assert!(mistakes.is_empty(), "{mistakes:?}");
}

#[test]
fn a_lesson_on_strategy_gives_the_reviews_own_verdict_and_figures() {
    let mut faults = Vec::new();
    for lesson in LESSONS.iter() {
        let Some(Tempting { played, worse, better }) = lesson.tempting else { continue };
        let decision = judged(lesson, played);
        let leeway = if Unit::of(lesson.position.rules().game()) == Unit::Chance { 0.02 } else { 0.08 };
        let is_stated_well = |&(choice, value): &(Move, f64)| match lesson.right.contains(&choice) {
            true => (value - better).abs() <= leeway,
            false if choice == played => (value - worse).abs() <= leeway,
            false => decision.expected - value > leeway,
        };
        if !(decision.mistake && decision.habit == lesson.habit && decision.values.iter().all(is_stated_well))
        {
            faults.push((&lesson.id, decision));
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn every_habit_has_one_lesson_in_each_game_in_which_it_is_wrong() {
    let in_each_game =
        Habit::ALL.into_iter().flat_map(|habit| [(habit, Game::Alkort), (habit, Game::Treikort)]);
    for (habit, game) in
        in_each_game.filter(|&(habit, game)| habit != Habit::BeatPartner || game.has_partners())
    {
        let is_it = |lesson: &&Lesson| lesson.habit == Some(habit) && lesson.position.rules().game() == game;
        let lessons: Vec<_> = LESSONS.iter().filter(is_it).collect();
        let [lesson] = lessons[..] else { panic!("{habit:?} has {} lessons in {game}", lessons.len()) };
        let view = lesson.position.view(Some(LEARNER)).unwrap();
        let shows_it = |&wrong: &Move| {
            !lesson.right.contains(&wrong)
                && diagnose(&Situation::new(&view, LEARNER), wrong, lesson.right[0]).0 == Some(habit)
        };
        assert!(view.legal.iter().any(shows_it), "{habit:?} in {game}");
    }
}
