use alkort_rules::{Card, Position, Seat};

use crate::cache::ProofCache;
use crate::limits::{LimitReached, Limits, NodeCounter};
use crate::search::can_force;
use crate::value::{Bounds, Question};

/// The nodes that each question first gets when a solve is running out of its limits.
const FIRST_NODES_A_QUESTION: u64 = 64;

/// What a search found out about the cards of the player on turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    /// Each legal card, strongest first, with its value for that player.
    pub values: Vec<(Card, Bounds)>,
    /// How many tricks were tried.
    pub nodes: u64,
}

impl Solution {
    /// Each card's value, if the search finished.
    pub fn exact(&self) -> Option<Vec<(Card, i32)>> {
        self.values.iter().map(|&(card, bounds)| Some((card, bounds.exact()?))).collect()
    }
}

/// Searches positions of any game. Keep one for many calls: it remembers what it has proved.
pub struct Solver {
    cache: ProofCache,
    counter: NodeCounter,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new(Solver::AMPLE_CACHE_BYTES)
    }
}

impl Solver {
    /// A cache that only the hardest deals fill.
    pub const AMPLE_CACHE_BYTES: usize = 4 << 20;

    /// A solver whose cache grows from 32 KiB to at most `cache_bytes`, and takes half as much again while
    /// it grows. Exact answers never depend on the cache or on earlier calls, but how far a limit reaches does.
    pub fn new(cache_bytes: usize) -> Solver {
        Solver { cache: ProofCache::new(cache_bytes), counter: NodeCounter::new(Limits::NONE) }
    }

    /// Each legal card, strongest first, with its exact value for the player on turn.
    pub fn values(&mut self, position: &Position) -> Vec<(Card, i32)> {
        self.solve(position, Limits::NONE).exact().expect("nothing limits the search")
    }

    /// Bounds on the value of each legal card, which are exact unless the limits run out.
    pub fn solve(&mut self, position: &Position, limits: Limits) -> Solution {
        self.solve_cards(position, &position.rules().ranking().sorted(position.legal()), limits)
    }

    /// Like [`solve`](Solver::solve), for some of the legal cards, given strongest first.
    pub fn solve_cards(&mut self, position: &Position, cards: &[Card], limits: Limits) -> Solution {
        self.counter = NodeCounter::new(limits);
        let Some(seat) = position.turn() else { return Solution { values: Vec::new(), nodes: 0 } };
        let mut findings = Findings::new(position, seat, cards);
        self.counter.set_limits(limits.halved());
        if self.solve_card_by_card(&mut findings).is_err() {
            self.narrow_all_cards(&mut findings, limits);
        }
        Solution { values: findings.values, nodes: self.counter.nodes }
    }

    /// Neighbouring cards are mostly worth the same, so two questions settle most of them.
    fn solve_card_by_card(&mut self, findings: &mut Findings) -> Result<(), LimitReached> {
        let mut guess = None;
        for index in (0..findings.values.len()).rev() {
            while let Some(value) = next_question(findings.position, findings.bounds(index), guess) {
                self.ask_about_card(findings, index, value, guess.is_none_or(|guess| value <= guess))?;
            }
            guess = Some(findings.bounds(index).lower);
        }
        Ok(())
    }

    /// Closes in on every card from both ends. Each round allows a question twice as many nodes as the
    /// last, so the easy ones are answered first.
    fn narrow_all_cards(&mut self, findings: &mut Findings, limits: Limits) {
        let mut nodes_a_question = FIRST_NODES_A_QUESTION;
        self.counter.set_limits(limits);
        while findings.values.iter().any(|(_, bounds)| bounds.exact().is_none()) && !self.counter.is_spent() {
            for (index, from_below) in
                (0..findings.values.len()).flat_map(|index| [(index, true), (index, false)])
            {
                loop {
                    let mut open = findings.bounds(index).open(findings.position);
                    let Some(value) = (if from_below { open.next() } else { open.next_back() }) else {
                        break;
                    };
                    let nodes = (self.counter.nodes + nodes_a_question).min(limits.nodes.unwrap_or(u64::MAX));
                    self.counter.set_limits(Limits { nodes: Some(nodes), ..limits });
                    if self.ask_about_card(findings, index, value, from_below).is_err() {
                        break;
                    }
                }
            }
            self.counter.set_limits(limits);
            nodes_a_question *= 2;
        }
    }

    fn ask_about_card(
        &mut self,
        findings: &mut Findings,
        index: usize,
        value: i32,
        expected: bool,
    ) -> Result<(), LimitReached> {
        let (card, _) = findings.values[index];
        let reached = self.ask(&after(findings.position, card), findings.seat, value, expected)?;
        findings.learn(card, value, reached);
        Ok(())
    }

    /// Whether `seat`, on turn or not, can guarantee at least `value`; `None` if the limits run out.
    /// One such question is several times cheaper than a value.
    pub fn guarantees(
        &mut self,
        position: &Position,
        seat: Seat,
        value: i32,
        limits: Limits,
    ) -> Option<bool> {
        self.counter = NodeCounter::new(limits);
        self.ask(position, seat, value, true).ok()
    }

    /// The position's value for `seat`, on turn or not; `None` if the limits run out.
    pub fn value(&mut self, position: &Position, seat: Seat, limits: Limits) -> Option<i32> {
        self.counter = NodeCounter::new(limits);
        self.find_value(position, seat).ok()
    }

    /// The rest of the hand with everyone playing best, for or against `seat`; `None` if the limits run
    /// out. Of equally good cards, each player takes the weakest.
    pub fn best_line(&mut self, position: &Position, seat: Seat, limits: Limits) -> Option<Vec<Card>> {
        let value = self.value(position, seat, limits)?;
        let (mut position, mut line) = (*position, Vec::new());
        while let Some(turn) = position.turn() {
            let is_own_side = position.rules().game().same_side(turn, seat);
            let target = if is_own_side { value } else { value + 1 };
            let card = self
                .weakest_card_that_gives(&position, seat, target, is_own_side)
                .ok()?
                .expect("some card keeps the value");
            position = after(&position, card);
            line.push(card);
        }
        Some(line)
    }

    fn find_value(&mut self, position: &Position, seat: Seat) -> Result<i32, LimitReached> {
        let mut bounds = Bounds::before_search(position, seat);
        while let Some(value) = next_question(position, bounds, None) {
            bounds.learn(position, value, self.ask(position, seat, value, true)?);
        }
        Ok(bounds.lower)
    }

    /// The weakest legal card after which [`ask`](Solver::ask) gives the answer `wanted`.
    fn weakest_card_that_gives(
        &mut self,
        position: &Position,
        seat: Seat,
        value: i32,
        wanted: bool,
    ) -> Result<Option<Card>, LimitReached> {
        for card in position.rules().ranking().sorted(position.legal()).into_iter().rev() {
            if self.ask(&after(position, card), seat, value, wanted)? == wanted {
                return Ok(Some(card));
            }
        }
        Ok(None)
    }

    /// Whether `seat` can guarantee at least `value`. It is quicker if that is as `expected`.
    fn ask(
        &mut self,
        position: &Position,
        seat: Seat,
        value: i32,
        expected: bool,
    ) -> Result<bool, LimitReached> {
        match Question::reaches(position, seat, value) {
            Question::Settled(reached) => Ok(reached),
            // The search does not know that the first lead may not be a seven, so that card is played here.
            Question::Open { .. } if position.tricks_played() == 0 && position.trick().cards().is_empty() => {
                let is_own_side = position.rules().game().same_side(position.trick().leader(), seat);
                Ok(self.weakest_card_that_gives(position, seat, value, is_own_side)?.is_some() == is_own_side)
            }
            Question::Open { goal, wanted } => {
                Ok(can_force(position, goal, expected == wanted, &mut self.cache, &mut self.counter)?
                    == wanted)
            }
        }
    }
}

/// What a solve has found so far about some cards of `seat`, who is on turn.
struct Findings<'a> {
    position: &'a Position,
    seat: Seat,
    values: Vec<(Card, Bounds)>,
}

impl<'a> Findings<'a> {
    fn new(position: &'a Position, seat: Seat, cards: &[Card]) -> Findings<'a> {
        let values = cards.iter().map(|&card| (card, Bounds::before_search(&after(position, card), seat)));
        Findings { position, seat, values: values.collect() }
    }

    fn bounds(&self, index: usize) -> Bounds {
        self.values[index].1
    }

    /// What holds for one card holds for its equals.
    fn learn(&mut self, card: Card, value: i32, reached: bool) {
        let ranking = self.position.rules().ranking();
        for (other, bounds) in &mut self.values {
            if ranking.strength(*other) == ranking.strength(card) {
                bounds.learn(self.position, value, reached);
            }
        }
    }
}

/// The open value to ask about next: the nearest to `guess`, or else the middle one.
fn next_question(position: &Position, bounds: Bounds, guess: Option<i32>) -> Option<i32> {
    match guess {
        Some(guess) => bounds.open(position).min_by_key(|value| value.abs_diff(guess)),
        None => bounds.open(position).nth(bounds.open(position).count() / 2),
    }
}

fn after(position: &Position, card: Card) -> Position {
    let mut next = *position;
    next.play(card).expect("the card is legal");
    next
}
