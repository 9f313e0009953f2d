//! Every committed puzzle, replayed through the rules and the solver.

use std::collections::HashSet;

use alkort_coach::puzzle::{Attempt, AttemptError, Puzzle, Status, obvious_card};
use alkort_rules::{Card, CardSet, Game, Move, Position};
use alkort_solver::Solver;

fn attempt(puzzle: &Puzzle, cards: &[Card]) -> Attempt {
    let mut attempt = Attempt::new(puzzle);
    cards.iter().for_each(|&card| attempt.play(card).unwrap());
    attempt
}

fn replayed(puzzle: &Puzzle, cards: &[Card]) -> Position {
    let mut played = puzzle.played.clone();
    cards.iter().for_each(|&card| played.play(Move::Play(card)).unwrap());
    *played.current().unwrap().position().unwrap()
}

/// Tries every card after `own`, and follows the first two that win. Returns the cards that win.
fn explore(solver: &mut Solver, puzzle: &Puzzle, own: &[Card]) -> CardSet {
    let (id, seat) = (&puzzle.id, puzzle.seat());
    let taken = |position: Position| position.side_tricks(seat) - puzzle.position().side_tricks(seat);
    let position = replayed(puzzle, attempt(puzzle, own).cards());
    assert_eq!(position.turn(), Some(seat), "{id}");
    let mut winning = CardSet::EMPTY;
    for (card, value) in solver.values(&position) {
        let own = [own, &[card]].concat();
        let mut attempt = attempt(puzzle, &own);
        let (refutation, cards) = (attempt.refutation(), attempt.cards().to_vec());
        let end = replayed(puzzle, &[cards.as_slice(), &refutation].concat());
        assert_eq!(attempt.taken(), taken(replayed(puzzle, &cards)), "{id} {own:?}");
        if value as u32 - puzzle.position().side_tricks(seat) < puzzle.need {
            assert_eq!((attempt.status(), cards.last()), (Status::Failed, Some(&card)), "{id} {own:?}");
            assert!(end.turn().is_none() && taken(end) < puzzle.need, "{id} {own:?}");
            assert_eq!(attempt.play(card), Err(AttemptError::Over));
            continue;
        }
        winning = winning.with(card);
        assert_eq!(refutation, [], "{id} {own:?}");
        let status = if taken(end) == puzzle.need { Status::Solved } else { Status::Playing };
        assert_eq!(attempt.status(), status, "{id} {own:?}");
        if status == Status::Playing && winning.len() <= 2 {
            explore(solver, puzzle, &own);
        }
    }
    assert!(!winning.is_empty(), "{id} {own:?}");
    winning
}

#[test]
fn every_winning_card_is_accepted_and_every_other_refuted_the_obvious_one_included() {
    let mut solver = Solver::new(1 << 20);
    for puzzle in Puzzle::all() {
        let winning = explore(&mut solver, puzzle, &[]);
        assert!(!winning.contains(obvious_card(puzzle.position()).unwrap()), "{}", puzzle.id);
        let best = solver.values(puzzle.position()).into_iter().map(|(_, value)| value as u32).max();
        assert_eq!(best, Some(puzzle.position().side_tricks(puzzle.seat()) + puzzle.need), "{}", puzzle.id);
    }
}

#[test]
fn both_games_rise_through_five_difficulties() {
    let all = Puzzle::all();
    assert!(all.is_sorted_by_key(|puzzle| puzzle.difficulty) && all.is_sorted_by_key(Puzzle::tricks_left));
    for (game, difficulty) in
        [Game::Alkort, Game::Treikort].into_iter().flat_map(|game| (1..=5).map(move |n| (game, n)))
    {
        assert_eq!(
            all.iter().filter(|puzzle| (puzzle.game(), puzzle.difficulty) == (game, difficulty)).count(),
            20
        );
    }
}

#[test]
fn every_puzzle_has_its_own_id_and_its_day() {
    let days = 20_000..20_000 + Puzzle::all().len() as u64;
    assert_eq!(days.map(|day| &Puzzle::of_day(day).id).collect::<HashSet<_>>().len(), Puzzle::all().len());
}
