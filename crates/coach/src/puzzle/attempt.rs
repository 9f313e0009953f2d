use alkort_rules::{Card, CardSet, IllegalMove, Position, Seat};
use alkort_solver::{Limits, Solver};

use super::Puzzle;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// The tricks are taken.
    Solved,
    /// The last card played lets the defence hold the player to fewer.
    Failed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum AttemptError {
    #[error("the puzzle was over before that card")]
    Over,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// One go at a puzzle. The solver plays every other seat, and always answers the same cards the same way.
pub struct Attempt {
    solver: Solver,
    seat: Seat,
    need: u32,
    /// The side's tricks in the whole hand once it has those it needs.
    target: u32,
    position: Position,
    cards: Vec<Card>,
    status: Status,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Attempt {
        let (position, seat) = (*puzzle.position(), puzzle.seat());
        Attempt {
            solver: Solver::default(),
            seat,
            need: puzzle.need,
            target: position.side_tricks(seat) + puzzle.need,
            position,
            cards: Vec::new(),
            status: Status::Playing,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every seat's cards since the puzzle's start.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// How many of the needed tricks are taken.
    pub fn taken(&self) -> u32 {
        self.position.side_tricks(self.seat) + self.need - self.target
    }

    /// The cards with which the player would still be sure of his tricks.
    pub fn winning_cards(&mut self) -> CardSet {
        if self.status == Status::Playing { self.winning_in(self.position) } else { CardSet::EMPTY }
    }

    /// Plays the player's card and, unless it fails, the others' up to his next turn.
    pub fn play(&mut self, card: Card) -> Result<(), AttemptError> {
        if self.status != Status::Playing {
            return Err(AttemptError::Over);
        }
        self.position.play(card)?;
        self.cards.push(card);
        if !self.is_won(&self.position.clone()) {
            self.status = Status::Failed;
            return Ok(());
        }
        while self.awaits_others(&self.position) {
            let card = self.reply(self.position);
            self.position = after(&self.position, card);
            self.cards.push(card);
        }
        if self.taken() == self.need {
            self.status = Status::Solved;
        }
        Ok(())
    }

    /// After a wrong card, the rest of the hand with everyone playing best; otherwise nothing.
    pub fn refutation(&mut self) -> Vec<Card> {
        let failed = self.status == Status::Failed;
        failed
            .then(|| self.solver.best_line(&self.position, self.seat, Limits::NONE))
            .flatten()
            .unwrap_or_default()
    }

    fn is_won(&mut self, position: &Position) -> bool {
        self.solver.guarantees(position, self.seat, self.target as i32, Limits::NONE) == Some(true)
    }

    fn winning_in(&mut self, position: Position) -> CardSet {
        position.legal().iter().filter(|&card| self.is_won(&after(&position, card))).collect()
    }

    fn awaits_others(&self, position: &Position) -> bool {
        position.side_tricks(self.seat) < self.target && position.turn().is_some_and(|turn| turn != self.seat)
    }

    /// Of the cards that are best for their player, weakest first.
    fn best_cards(&mut self, position: Position) -> Vec<Card> {
        let helps = position.turn().is_some_and(|turn| position.rules().game().same_side(turn, self.seat));
        let mut cards = position.rules().ranking().sorted(position.legal());
        cards.reverse();
        let value = self.solver.value(&position, self.seat, Limits::NONE).expect("nothing limits the search");
        let asked = if helps { value } else { value + 1 };
        cards.retain(|&card| {
            self.solver.guarantees(&after(&position, card), self.seat, asked, Limits::NONE) == Some(helps)
        });
        cards
    }

    /// The defence is lost whatever it does, so of its best cards it plays the one that leaves the player
    /// the most ways to go wrong at his next turn. Partner plays his weakest best card.
    fn reply(&mut self, position: Position) -> Card {
        let mut cards = self.best_cards(position);
        if position.turn().is_some_and(|turn| !position.rules().game().same_side(turn, self.seat)) {
            cards.sort_by_cached_key(|&card| std::cmp::Reverse(self.pitfalls(after(&position, card))));
        }
        cards[0]
    }

    fn pitfalls(&mut self, mut position: Position) -> usize {
        while self.awaits_others(&position) {
            position = after(&position, self.best_cards(position)[0]);
        }
        (position.legal() - self.winning_in(position)).len()
    }
}

fn after(position: &Position, card: Card) -> Position {
    let mut next = *position;
    next.play(card).expect("the card is legal");
    next
}
