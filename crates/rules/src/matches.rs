use std::sync::Arc;

use crate::{CardSet, Deal, DealError, Hand, IllegalMove, Move, ROUND_HANDS, Rules, Seat, Tally, View, pope};

/// How the match stood when a hand ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Standing {
    points: Tally,
    totals: Tally,
    titles: Tally,
    pope: Option<Seat>,
}

/// A whole match with every card open. Give players a [`view`](Match::view) of it.
///
/// It never deals by itself: call [`start_hand`](Match::start_hand), or use a
/// [`Shuffler`](crate::Shuffler), whenever nobody is on turn and nobody has won. Clones share their
/// finished hands, so they are cheap.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    rules: Rules,
    hands: Vec<Arc<Hand>>,
    standings: Vec<Standing>,
}

impl Match {
    /// A match in which nothing has been dealt.
    pub fn new(rules: Rules) -> Match {
        Match { rules, hands: Vec::new(), standings: Vec::new() }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every hand dealt, in order. Only the last can be unfinished.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = &Hand> + DoubleEndedIterator {
        self.hands.iter().map(Arc::as_ref)
    }

    /// The hand at `index`, counted from 0.
    pub fn hand(&self, index: usize) -> Option<&Hand> {
        self.hands.get(index).map(Arc::as_ref)
    }

    /// The last hand dealt, finished or not.
    pub fn current(&self) -> Option<&Hand> {
        self.hands().next_back()
    }

    /// How many hands are finished.
    pub fn finished_hands(&self) -> usize {
        self.standings.len()
    }

    /// Who moves next; `None` when no hand is in play.
    pub fn turn(&self) -> Option<Seat> {
        self.current()?.turn()
    }

    /// The moves open to the player on turn: cards from strongest to weakest, `pass` last.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.current().map(Hand::legal_moves).unwrap_or_default()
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
        self.standings.last()?.pope
    }

    /// The Pope once hand `index` is over; the sitting one if it is not.
    pub fn pope_after(&self, index: usize) -> Option<Seat> {
        self.standings.get(index).or(self.standings.last())?.pope
    }

    /// Whether the Pope is decided, and a title earned, when hand `index` ends.
    pub fn decides_pope(&self, index: usize) -> bool {
        pope::is_decided_after(self.rules.game(), index.saturating_add(1))
    }

    /// The winning seats in seat order, once the match is over.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        let Standing { totals, titles, .. } = *self.standings.last()?;
        let finished = self.finished_hands();
        let over = match self.rules.rounds() {
            Some(rounds) => {
                finished.is_multiple_of(ROUND_HANDS)
                    && finished >= rounds as usize * ROUND_HANDS
                    && titles.iter().any(|(_, count)| count > 0)
            }
            None => totals.iter().any(|(_, points)| Some(points) >= self.rules.target()),
        };
        let seats = self.rules.game().seats().iter().copied();
        let score = |seat| (titles[seat], totals[seat]);
        let best = seats.clone().map(score).max()?;
        over.then(|| seats.filter(|&seat| score(seat) == best).collect())
    }

    /// Who must deal next. `None` before the first hand, whose dealer is drawn by lot, and while a
    /// hand is in play.
    pub fn next_dealer(&self) -> Option<Seat> {
        let (game, hand) = (self.rules.game(), self.current()?);
        let (points, position) = (hand.points()?, hand.position()?);
        let left = game.left_of(hand.deal().dealer());
        if !game.loser_deals() {
            return Some(left);
        }
        game.clockwise_from(left)
            .filter(|&seat| points[seat] == 0)
            .min_by_key(|&seat| position.tricks_won(seat))
    }

    /// Whether a hand may be dealt now.
    pub(crate) fn check_between_hands(&self) -> Result<(), DealError> {
        match (self.turn(), self.winners()) {
            (Some(_), _) => Err(DealError::HandUnfinished),
            (_, Some(_)) => Err(DealError::MatchOver),
            _ => Ok(()),
        }
    }

    /// Starts the next hand. On an error nothing changes.
    pub fn start_hand(&mut self, deal: Deal) -> Result<(), DealError> {
        self.check_between_hands()?;
        if deal.game() != self.rules.game() {
            return Err(DealError::WrongGame { game: deal.game() });
        }
        if let Some(expected) = self.next_dealer().filter(|&expected| expected != deal.dealer()) {
            return Err(DealError::WrongDealer { dealer: deal.dealer(), expected });
        }
        let owed = pope::is_owed_tribute(self.rules, self.hands.len());
        self.hands.push(Arc::new(Hand::new(self.rules, deal, self.pope().filter(|_| owed))));
        Ok(())
    }

    /// Makes a move for the player on turn. On an error nothing changes.
    pub fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        let hand = Arc::make_mut(self.hands.last_mut().ok_or(IllegalMove::NoHandInPlay)?);
        hand.play(choice)?;
        if let Some(points) = hand.points() {
            self.score(points);
        }
        Ok(())
    }

    fn score(&mut self, points: Tally) {
        let (game, index) = (self.rules.game(), self.finished_hands());
        let mut standing = Standing {
            points,
            totals: self.totals(),
            titles: self.titles().unwrap_or(Tally::new(game)),
            pope: self.pope(),
        };
        standing.totals += points;
        if self.decides_pope(index) {
            let counted = &self.hands[pope::first_hand_counted(game, index)..];
            standing.pope = pope::decide(standing.pope, counted.iter().flat_map(|hand| hand.trick_winners()));
            if let Some(pope) = standing.pope {
                standing.titles[pope] += 1;
            }
        }
        self.standings.push(standing);
    }

    /// The match cut down to its first `count` hands.
    #[must_use]
    pub fn first_hands(&self, count: usize) -> Match {
        Match {
            rules: self.rules,
            hands: self.hands.iter().take(count).cloned().collect(),
            standings: self.standings.iter().take(count).copied().collect(),
        }
    }

    /// The match as it stood after the first `moves` moves of hand `index`, if it ever stood so.
    pub fn rewound(&self, index: usize, moves: usize) -> Option<Match> {
        let hand = self.hand(index)?;
        Some(self.first_hands(index).replayed(hand.deal().clone(), hand.moves().get(..moves)?))
    }

    /// Adds a hand that is known to be legal here.
    pub(crate) fn replayed(mut self, deal: Deal, moves: &[Move]) -> Match {
        self.start_hand(deal).expect("the deal was accepted before");
        for &choice in moves {
            self.play(choice).expect("the move was accepted before");
        }
        self
    }

    /// All that `seat` knows, or a spectator for `None`. There is no view before the first deal.
    pub fn view(&self, seat: Option<Seat>) -> Option<View> {
        let mut latest = self.hands().rev();
        let hand = latest.next()?;
        let turn = hand.turn();
        Some(View {
            rules: self.rules,
            seat,
            dealer: hand.deal().dealer(),
            turn,
            hand: self.rules.ranking().sorted(seat.map_or(CardSet::EMPTY, |seat| hand.held(seat))),
            legal: if seat == turn { hand.legal_moves() } else { Vec::new() },
            events: hand.events_seen_by(seat),
            previous: latest.next().map(|previous| previous.events_seen_by(seat)),
            past: self.standings.iter().map(|standing| standing.points).collect(),
            pope: self.pope(),
            titles: self.titles(),
            winners: self.winners(),
        })
    }
}
