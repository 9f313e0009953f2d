//! The solver against searches that know nothing but `Position`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use alkort_rules::{Card, Game, Match, Position, Rules, Seat, Shuffler};
use alkort_solver::{Deadline, Limits, Solver, final_value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn after(position: &Position, card: Card) -> Position {
    let mut next = *position;
    next.play(card).unwrap();
    next
}

fn minimax(position: &Position, seat: Seat) -> i32 {
    let Some(turn) = position.turn() else { return final_value(position, seat).unwrap() };
    let values = position.legal().iter().map(|card| minimax(&after(position, card), seat));
    if position.rules().game().same_side(turn, seat) { values.max() } else { values.min() }.unwrap()
}

/// Minimax that stops at the first good card, and so reaches two tricks further.
fn reaches(position: &Position, seat: Seat, value: i32, known: &mut HashMap<[u64; 7], bool>) -> bool {
    let Some(turn) = position.turn() else { return final_value(position, seat).unwrap() >= value };
    let [north, east, south, west] = Seat::ALL.map(|seat| position.held(seat).bits());
    let score = [position.side_tricks(seat), position.opening_run()].map(u64::from);
    let key = [north, east, south, west, turn.index() as u64, score[0], score[1]];
    let between_tricks = position.trick().cards().is_empty();
    if between_tricks && let Some(&reached) = known.get(&key) {
        return reached;
    }
    let helps = position.rules().game().same_side(turn, seat);
    let reached =
        position.legal().iter().any(|card| reaches(&after(position, card), seat, value, known) == helps)
            == helps;
    if between_tricks {
        known.insert(key, reached);
    }
    reached
}

fn first_lead(rules: Rules, seed: u64) -> Position {
    let mut played = Match::new(rules);
    Shuffler::from_seed(seed).deal_next(&mut played).unwrap();
    while played.current().unwrap().position().is_none() {
        played.play(played.legal_moves()[0]).unwrap();
    }
    *played.current().unwrap().position().unwrap()
}

/// Random play in any game, stopped with at most `most` cards left for two, three and four players.
fn positions(most: [usize; 3]) -> impl Strategy<Value = Position> {
    let alkort = |ranking| Rules::new(Game::Alkort).with("ranking", ranking).unwrap();
    let rules = [Game::ALL.map(Rules::new).as_slice(), &[alkort("two-high"), alkort("reversed")]].concat();
    let choices = prop::collection::vec(any::<prop::sample::Index>(), 44);
    (prop::sample::select(rules), any::<u64>(), choices, 0..6_usize).prop_map(
        move |(rules, seed, choices, fewer)| {
            let mut position = first_lead(rules, seed);
            let seats = rules.game().seats().len();
            let cards = seats * rules.game().tricks();
            for choice in &choices[..cards.saturating_sub(most[seats - 2] - fewer)] {
                let legal = position.legal();
                let next = after(&position, legal.iter().nth(choice.index(legal.len())).unwrap());
                if next.turn().is_some() {
                    position = next;
                }
            }
            position
        },
    )
}

thread_local! {
    /// Small and never cleared, so that entries of other deals and games are met and pushed out.
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::new(1 << 18));
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn endings_agree_with_plain_minimax(position in positions([10, 12, 14])) {
        let turn = position.turn().unwrap();
        let values = SOLVER.with_borrow_mut(|solver| solver.values(&position));
        prop_assert_eq!(values.len(), position.legal().len());
        for (card, value) in values {
            prop_assert_eq!(value, minimax(&after(&position, card), turn), "{}", card);
        }
        for &seat in position.rules().game().seats() {
            let value = SOLVER.with_borrow_mut(|solver| solver.value(&position, seat, Limits::NONE));
            prop_assert_eq!(value, Some(minimax(&position, seat)), "{}", seat);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn longer_endings_agree_with_pruned_minimax(position in positions([16, 19, 22])) {
        let turn = position.turn().unwrap();
        let mut known: HashMap<i32, HashMap<_, _>> = HashMap::new();
        for (card, value) in SOLVER.with_borrow_mut(|solver| solver.values(&position)) {
            let next = after(&position, card);
            prop_assert!(reaches(&next, turn, value, known.entry(value).or_default()), "{}", card);
            prop_assert!(!reaches(&next, turn, value + 1, known.entry(value + 1).or_default()), "{}", card);
        }
    }

    #[test]
    fn a_best_line_keeps_the_value_to_the_end(mut position in positions([18, 27, 28])) {
        let seat = position.turn().unwrap();
        let mut solver = Solver::new(1 << 20);
        let value = solver.values(&position).into_iter().map(|(_, value)| value).max();
        for card in solver.best_line(&position, seat, Limits::NONE).unwrap() {
            position = after(&position, card);
            prop_assert_eq!(solver.value(&position, seat, Limits::NONE), value);
        }
        prop_assert_eq!(final_value(&position, seat), value);
    }

    #[test]
    fn limits_give_true_and_repeatable_bounds(position in positions([18, 27, 28]), nodes in 0..3000_u64) {
        let mut solver = Solver::new(1 << 20);
        let limited = solver.solve(&position, Limits::nodes(nodes));
        prop_assert!(limited.nodes <= nodes);
        let late = solver.solve(&position, Limits::until(Deadline::after(Duration::ZERO, || Duration::ZERO)));
        prop_assert_eq!(late.nodes, 0);
        for (at, (_, value)) in solver.values(&position).into_iter().enumerate() {
            for (_, bounds) in [limited.values[at], late.values[at]] {
                prop_assert!(bounds.lower <= value && value <= bounds.upper);
            }
        }
        prop_assert_eq!(Solver::new(1 << 20).solve(&position, Limits::nodes(nodes)), limited);
    }
}

/// Minimax to the end of the trick, so that `Position` and not the solver makes the draws after it.
fn through_the_draw(solver: &mut Solver, position: &Position, seat: Seat) -> i32 {
    if position.trick().cards().is_empty() {
        return solver.value(position, seat, Limits::NONE).unwrap();
    }
    let helps = position.rules().game().same_side(position.turn().unwrap(), seat);
    let values = position.legal().iter().map(|card| through_the_draw(solver, &after(position, card), seat));
    if helps { values.max() } else { values.min() }.unwrap()
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_stock_is_drawn_as_the_rules_draw_it(
        seed in any::<u64>(),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 6),
    ) {
        let mut position = first_lead(Rules::new(Game::Alkort), seed);
        let mut solver = Solver::new(32 << 20);
        for (turn, choice) in choices.iter().enumerate() {
            let legal = position.legal();
            position = after(&position, legal.iter().nth(choice.index(legal.len())).unwrap());
            if turn == 2 || turn == 5 {
                let value = solver.value(&position, Seat::North, Limits::NONE);
                prop_assert_eq!(value, Some(through_the_draw(&mut solver, &position, Seat::North)));
            }
        }
    }
}

/// In these endings a side that fails would succeed with a lower card, which leaves partner the lead.
#[test]
fn a_high_card_can_be_a_burden() {
    let cases = [
        (512, "3D KS AS 3C 4S AC 2H 7D KD 9C 7S AH 9S JD KH 4C 8D 6C 6D 6H KC 2D 4D 7H JH QD QS"),
        (2360, "3C 3S QH KC 4S AH AC 3D JH 8D 6H 9C 2H 9H AS JS 2D 6S QC 7C 6C QD KD"),
    ];
    for (seed, cards) in cases {
        let start = first_lead(Rules::new(Game::Alkort), seed);
        let position = cards.split(' ').fold(start, |position, card| after(&position, card.parse().unwrap()));
        let turn = position.turn().unwrap();
        for (card, value) in Solver::default().values(&position) {
            let reached = |value| reaches(&after(&position, card), turn, value, &mut HashMap::new());
            assert!(reached(value) && !reached(value + 1), "{card} in deal {seed}");
        }
    }
}

#[test]
fn whole_deals_have_the_same_values_whether_or_not_the_cache_grows() {
    for (seed, game) in (0..20).zip(Game::ALL.into_iter().cycle()) {
        let position = first_lead(Rules::new(game), seed);
        assert_eq!(Solver::default().values(&position), Solver::new(0).values(&position), "deal {seed}");
    }
}
