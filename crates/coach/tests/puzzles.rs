//! Every committed puzzle, replayed through the rules and the solver.

use std::collections::HashSet;

use alkort_coach::puzzle::{Attempt, AttemptError, GAMES, Puzzle, Status, obvious_card};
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
fn every_day_has_a_puzzle_of_its_own() {
    let days: Vec<Puzzle> = (20_800..20_830).map(Puzzle::of_day).collect();
    let deals = days.iter().chain(Puzzle::all()).map(|puzzle| format!("{:?}", puzzle.position()));
    assert_eq!(deals.collect::<HashSet<_>>().len(), days.len() + Puzzle::all().len());
    assert_eq!(Puzzle::of_day(20_800).id, days[0].id);
}

#[test]
fn a_new_puzzle_passes_the_same_tests_and_comes_back_from_its_id() {
    let mut solver = Solver::new(1 << 20);
    for (game, difficulty) in GAMES.into_iter().flat_map(|game| (1..=5).map(move |grade| (game, grade))) {
        let puzzle = Puzzle::from_seeds(game, difficulty, 1 << 40..).next().unwrap();
        assert!(!explore(&mut solver, &puzzle, &[]).contains(obvious_card(puzzle.position()).unwrap()));
        assert_eq!(Puzzle::with_id(&puzzle.id).unwrap().position(), puzzle.position());
    }
    assert!(
        ["alkort-6-1", "alkort-two-1-1", "alkort-1-x", ""].iter().all(|id| Puzzle::with_id(id).is_none())
    );
}

/// Ids are stored and shared, so a library's new way of drawing lots must not change what they stand for.
#[test]
fn a_seed_gives_the_puzzle_that_it_always_has() {
    for puzzle in Puzzle::all() {
        let id = puzzle.id.replacen('-', &format!("-{}-", puzzle.difficulty), 1);
        let cards = |puzzle: &Puzzle| {
            let position = puzzle.position();
            let held: Vec<_> = puzzle.game().seats().iter().map(|&seat| position.held(seat)).collect();
            (held, position.stock().to_vec(), position.tricks_played(), position.turn())
        };
        assert_eq!(cards(&Puzzle::with_id(&id).unwrap()), cards(puzzle), "{id}");
    }
}
