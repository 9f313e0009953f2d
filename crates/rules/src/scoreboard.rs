//! The score of a match, from each hand's points alone. A match that is played here and one that is played
//! with real cards are both scored by this.

use crate::house_rule::Setting;
use crate::{Ending, Game, ROUND_HANDS, Rules, Seat, Tally, pope};

/// How the match stood when a hand ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Standing {
    points: Tally,
    totals: Tally,
    titles: Tally,
    pope: Option<Seat>,
}

/// Points, titles and the Pope over the finished hands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scoreboard {
    rules: Rules,
    standings: Vec<Standing>,
}

impl Scoreboard {
    /// The score before the first hand.
    pub fn new(rules: Rules) -> Scoreboard {
        Scoreboard { rules, standings: Vec::new() }
    }

    /// The points of each finished hand.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Tally> {
        self.standings.iter().map(|standing| standing.points)
    }

    /// Each seat's points over the finished hands.
    pub fn totals(&self) -> Tally {
        self.standings.last().map_or(Tally::new(self.rules.game()), |standing| standing.totals)
    }

    /// Each player's titles, in Treikort.
    pub fn titles(&self) -> Option<Tally> {
        let game = self.rules.game();
        game.has_pope().then(|| self.standings.last().map_or(Tally::new(game), |standing| standing.titles))
    }

    /// The sitting Pope.
    pub fn pope(&self) -> Option<Seat> {
        self.pope_before(self.standings.len())
    }

    /// Who is Pope during hand `index`, counted from 0; the sitting one if it has not been reached.
    pub fn pope_before(&self, index: usize) -> Option<Seat> {
        let latest = self.standings.iter().take(index).next_back();
        latest.map_or(self.rules.first_pope(), |standing| standing.pope)
    }

    /// The Pope once hand `index` is over; the sitting one if it is not.
    pub fn pope_after(&self, index: usize) -> Option<Seat> {
        self.pope_before(index.saturating_add(1))
    }

    /// Whether the Pope is decided, and a title earned, when hand `index` ends.
    pub fn decides_pope(&self, index: usize) -> bool {
        pope::is_decided_after(self.rules.game(), index.saturating_add(1))
    }

    /// The Pope, if he has his tribute in the next hand.
    pub fn takes_tribute(&self) -> Option<Seat> {
        self.pope().filter(|_| pope::is_owed_tribute(self.rules, self.standings.len()))
    }

    /// In Treikort, the tricks already taken that count toward thirteen together with the next hand's.
    pub fn toward_pope(&self) -> Option<Tally> {
        let game = self.rules.game();
        let mut tricks = Tally::new(game);
        for standing in &self.standings[pope::first_hand_counted(game, self.standings.len())..] {
            tricks += standing.points;
        }
        game.has_pope().then_some(tricks)
    }

    /// Who could be Pope after a next hand with these points, if that hand decides it. There are two only
    /// where it matters who took his thirteenth trick first.
    pub fn candidates_for_pope(&self, points: Tally) -> Option<Vec<Seat>> {
        let earlier = self.toward_pope().filter(|_| self.decides_pope(self.standings.len()))?;
        Some(pope::candidates(self.pope(), earlier, points))
    }

    /// Scores a hand. `first_to_thirteen` chooses between two candidates for Pope.
    pub fn add(&mut self, points: Tally, first_to_thirteen: Option<Seat>) {
        let titles = self.titles().unwrap_or(Tally::new(self.rules.game()));
        let mut standing = Standing { points, totals: self.totals(), titles, pope: self.pope() };
        standing.totals += points;
        if let Some(candidates) = self.candidates_for_pope(points) {
            standing.pope =
                if candidates.len() > 1 { first_to_thirteen } else { candidates.first().copied() };
            if let Some(pope) = standing.pope {
                standing.titles[pope] += 1;
            }
        }
        self.standings.push(standing);
    }

    /// The winning seats in seat order, once the match is over.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        let Standing { totals, titles, .. } = *self.standings.last()?;
        let over = match self.rules.rounds() {
            Some(rounds) => self.has_had(rounds) && !self.needs_another_round(),
            None => totals.iter().any(|(_, points)| Some(points) >= self.rules.target()),
        };
        let seats = self.rules.game().seats().iter().copied();
        let score = |seat| (titles[seat], totals[seat]);
        let best = seats.clone().map(score).max()?;
        over.then(|| seats.filter(|&seat| score(seat) == best).collect())
    }

    /// Whether a round has just ended, and there have been at least so many.
    fn has_had(&self, rounds: u32) -> bool {
        let finished = self.standings.len();
        finished.is_multiple_of(ROUND_HANDS) && finished >= rounds as usize * ROUND_HANDS
    }

    fn needs_another_round(&self) -> bool {
        match self.rules.ending() {
            Some(Ending::Title) => !self.has_a_title(),
            _ => self.pope().is_some() && self.pope() != self.pope_before(self.standings.len() - 1),
        }
    }

    fn has_a_title(&self) -> bool {
        self.titles().is_some_and(|titles| titles.iter().any(|(_, count)| count > 0))
    }

    /// If the match has ended and nobody has a title, the rules under which it goes on for one more round.
    pub fn rules_to_play_on(&self) -> Option<Rules> {
        self.winners().filter(|_| !self.has_a_title())?;
        let rounds = self.standings.len() / ROUND_HANDS + 1;
        self.rules.with(Setting::Rounds.key(), &rounds.to_string()).ok()
    }

    /// Who deals after a hand that `dealer` dealt and that gave these points. `tricks` orders the losers
    /// by the tricks that each took himself, and is asked only where that decides.
    pub fn next_dealer<T: Ord>(game: Game, dealer: Seat, points: Tally, tricks: impl Fn(Seat) -> T) -> Seat {
        let left = game.left_of(dealer);
        if !game.loser_deals() {
            return left;
        }
        let losers = game.clockwise_from(left).filter(|&seat| points[seat] == 0);
        losers.min_by_key(|&seat| tricks(seat)).unwrap_or(left)
    }

    pub(crate) fn first_hands(&self, count: usize) -> Scoreboard {
        Scoreboard { rules: self.rules, standings: self.standings.iter().take(count).copied().collect() }
    }
}
