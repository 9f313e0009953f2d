use alkort_rules::{Card, Position, Seat};

use crate::limits::{Limits, Meter};
use crate::search::can_force;
use crate::table::Table;
use crate::value::{Bounds, Question};

/// The nodes that each question first gets when a solve is running out of its limits.
const FIRST_RATION: u64 = 64;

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
    table: Table,
    meter: Meter,
}

impl Solver {
    /// A solver whose table takes at most `table_bytes`, but no less than 32 KiB.
    pub fn new(table_bytes: usize) -> Solver {
        Solver { table: Table::new(table_bytes), meter: Meter::new(Limits::NONE) }
    }

    /// A solver with the table that suits a position.
    pub fn sized_for(position: &Position) -> Solver {
        Solver::new(Solver::table_bytes_for(position))
    }

    /// The size of table that suits a position: from 1 MiB for Treikort and endings, to 256 MiB
    /// for a whole deal of `alkort`.
    pub fn table_bytes_for(position: &Position) -> usize {
        let game = position.rules().game();
        let cards = (game.tricks() - position.tricks_played()) * game.seats().len();
        1 << (cards / 2 + 6).max(20)
    }

    /// Forgets everything. Exact answers never depend on earlier calls, but how far a limit reaches does.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// How many tricks the last call tried.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes
    }

    /// Each legal card, strongest first, with its exact value for the player on turn.
    pub fn values(&mut self, position: &Position) -> Vec<(Card, i32)> {
        self.solve(position, Limits::NONE).exact().expect("nothing limits the search")
    }

    /// Bounds on the value of each legal card, which are exact unless the limits run out.
    pub fn solve(&mut self, position: &Position, limits: Limits) -> Solution {
        self.solve_reporting(position, limits, |_| {})
    }

    /// Like [`solve`](Solver::solve), and calls `report` whenever a bound has moved.
    pub fn solve_reporting(
        &mut self,
        position: &Position,
        limits: Limits,
        mut report: impl FnMut(&[(Card, Bounds)]),
    ) -> Solution {
        self.meter = Meter::new(limits);
        let Some(seat) = position.turn() else { return Solution { values: Vec::new(), nodes: 0 } };
        let ranking = position.rules().ranking();
        let cards = ranking.sorted(position.legal());
        let nexts: Vec<Position> = cards.iter().map(|&card| after(position, card)).collect();
        let mut values: Vec<_> =
            cards.iter().zip(&nexts).map(|(&card, next)| (card, Bounds::before_search(next, seat))).collect();
        let mut learn = |values: &mut [(Card, Bounds)], at: usize, value, reached| {
            for (card, bounds) in values.iter_mut() {
                if ranking.strength(*card) == ranking.strength(cards[at]) {
                    bounds.learn(position, value, reached);
                }
            }
            report(values);
        };

        // Neighbouring cards are mostly worth the same, so two questions settle most of them.
        self.meter.limit(limits.halved());
        let mut guess = None;
        'direct: for at in (0..cards.len()).rev() {
            while let Some(value) = next_question(position, values[at].1, guess) {
                let Some(reached) = self.ask(&nexts[at], seat, value) else { break 'direct };
                learn(&mut values, at, value, reached);
            }
            guess = Some(values[at].1.lower);
        }

        // If half the limits did not suffice, close in on every card from both ends, easy questions first.
        let mut ration = FIRST_RATION;
        self.meter.limit(limits);
        while values.iter().any(|(_, bounds)| bounds.exact().is_none()) && !self.meter.is_spent() {
            for (at, from_below) in (0..cards.len()).flat_map(|at| [(at, true), (at, false)]) {
                loop {
                    let mut open = values[at].1.open(position);
                    let Some(value) = (if from_below { open.next() } else { open.next_back() }) else {
                        break;
                    };
                    let nodes = (self.meter.nodes + ration).min(limits.nodes.unwrap_or(u64::MAX));
                    self.meter.limit(Limits { nodes: Some(nodes), ..limits });
                    let Some(reached) = self.ask(&nexts[at], seat, value) else { break };
                    learn(&mut values, at, value, reached);
                }
            }
            self.meter.limit(limits);
            ration *= 2;
        }
        Solution { values, nodes: self.meter.nodes }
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
        self.meter = Meter::new(limits);
        self.ask(position, seat, value)
    }

    /// The position's value for `seat`, on turn or not; `None` if the limits run out.
    pub fn value(&mut self, position: &Position, seat: Seat, limits: Limits) -> Option<i32> {
        self.meter = Meter::new(limits);
        self.find_value(position, seat)
    }

    /// The rest of the hand with everyone playing best, for or against `seat`; `None` if the limits run
    /// out. Of equally good cards, each player takes the weakest.
    pub fn best_line(&mut self, position: &Position, seat: Seat, limits: Limits) -> Option<Vec<Card>> {
        let value = self.value(position, seat, limits)?;
        let (mut position, mut line) = (*position, Vec::new());
        while let Some(turn) = position.turn() {
            let helps = position.rules().game().same_side(turn, seat);
            let target = if helps { value } else { value + 1 };
            let card = self.first_card(&position, seat, target, helps)?.expect("some card keeps the value");
            position = after(&position, card);
            line.push(card);
        }
        Some(line)
    }

    fn find_value(&mut self, position: &Position, seat: Seat) -> Option<i32> {
        let mut bounds = Bounds::before_search(position, seat);
        while let Some(value) = next_question(position, bounds, None) {
            bounds.learn(position, value, self.ask(position, seat, value)?);
        }
        Some(bounds.lower)
    }

    /// The weakest legal card after which whether `seat` reaches `value` is as `wanted`.
    fn first_card(
        &mut self,
        position: &Position,
        seat: Seat,
        value: i32,
        wanted: bool,
    ) -> Option<Option<Card>> {
        for card in position.rules().ranking().sorted(position.legal()).into_iter().rev() {
            if self.ask(&after(position, card), seat, value)? == wanted {
                return Some(Some(card));
            }
        }
        Some(None)
    }

    fn ask(&mut self, position: &Position, seat: Seat, value: i32) -> Option<bool> {
        match Question::reaches(position, seat, value) {
            Question::Settled(reached) => Some(reached),
            Question::Open { .. } if position.tricks_played() == 0 && position.trick().cards().is_empty() => {
                let helps = position.rules().game().same_side(position.trick().leader(), seat);
                Some(self.first_card(position, seat, value, helps)?.is_some() == helps)
            }
            Question::Open { goal, wanted } => {
                Some(can_force(position, goal, &mut self.table, &mut self.meter)? == wanted)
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

pub(crate) fn after(position: &Position, card: Card) -> Position {
    let mut next = *position;
    next.play(card).expect("the card is legal");
    next
}
