use std::sync::Arc;

use crate::{CardSet, Deal, DealError, Hand, IllegalMove, Move, Rules, Scoreboard, Seat, Tally, View, pope};

/// A whole match with every card open. Give players a [`view`](Match::view) of it.
///
/// It never deals by itself: call [`start_hand`](Match::start_hand), or use a
/// [`Shuffler`](crate::Shuffler), whenever nobody is on turn and nobody has won. Clones share their
/// finished hands, so they are cheap.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    rules: Rules,
    hands: Vec<Arc<Hand>>,
    score: Scoreboard,
}

impl Match {
    /// A match in which nothing has been dealt.
    pub fn new(rules: Rules) -> Match {
        Match { rules, hands: Vec::new(), score: Scoreboard::new(rules) }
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
        self.score.points().len()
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
        self.score.totals()
    }

    /// Each player's titles, in Treikort.
    pub fn titles(&self) -> Option<Tally> {
        self.score.titles()
    }

    /// The sitting Pope.
    pub fn pope(&self) -> Option<Seat> {
        self.score.pope()
    }

    /// Who is Pope during hand `index`; the sitting one if it has not been dealt.
    pub fn pope_before(&self, index: usize) -> Option<Seat> {
        self.score.pope_before(index)
    }

    /// The Pope once hand `index` is over; the sitting one if it is not.
    pub fn pope_after(&self, index: usize) -> Option<Seat> {
        self.score.pope_after(index)
    }

    /// Whether the Pope is decided, and a title earned, when hand `index` ends.
    pub fn decides_pope(&self, index: usize) -> bool {
        self.score.decides_pope(index)
    }

    /// The winning seats in seat order, once the match is over.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        self.score.winners()
    }

    /// Whether a match of Treikort has ended with no title, so that the players may play on for a Pope.
    pub fn can_play_on(&self) -> bool {
        self.score.rules_to_play_on().is_some()
    }

    /// Gives the match one more round, if it [can play on](Match::can_play_on), and says whether it could.
    pub fn play_on(&mut self) -> bool {
        let Some(rules) = self.score.rules_to_play_on() else { return false };
        let add = |longer: Match, hand: &Hand| longer.replayed(hand.deal().clone(), hand.moves());
        *self = self.hands().fold(Match::new(rules), add);
        true
    }

    /// Who must deal next. `None` before the first hand, whose dealer is drawn by lot, and while a
    /// hand is in play.
    pub fn next_dealer(&self) -> Option<Seat> {
        let hand = self.current()?;
        let (points, position) = (hand.points()?, hand.position()?);
        let tricks = |seat| position.tricks_won(seat);
        Some(Scoreboard::next_dealer(self.rules.game(), hand.deal().dealer(), points, tricks))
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
        self.hands.push(Arc::new(Hand::new(self.rules, deal, self.score.takes_tribute())));
        Ok(())
    }

    /// Makes a move for the player on turn. On an error nothing changes.
    pub fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        let hand = Arc::make_mut(self.hands.last_mut().ok_or(IllegalMove::NoHandInPlay)?);
        hand.play(choice)?;
        if let Some(points) = hand.points() {
            let earlier = self.score.toward_pope();
            let first = earlier.and_then(|tricks| pope::first_to_thirteen(tricks, hand.trick_winners()));
            self.score.add(points, first);
        }
        Ok(())
    }

    /// The match cut down to its first `count` hands.
    #[must_use]
    pub fn first_hands(&self, count: usize) -> Match {
        Match {
            rules: self.rules,
            hands: self.hands.iter().take(count).cloned().collect(),
            score: self.score.first_hands(count),
        }
    }

    /// The match as it stood after the first `moves` moves of hand `index`, if it ever stood so.
    pub fn rewound(&self, index: usize, moves: usize) -> Option<Match> {
        let hand = self.hand(index)?;
        Some(self.first_hands(index).replayed(hand.deal().clone(), hand.moves().get(..moves)?))
    }

    /// Cuts the hand in play back to its first `moves` moves, if it has so many. Unlike [`Match::rewound`] it
    /// copies no earlier hand. Internal to the `alkort` binary.
    #[doc(hidden)]
    pub fn take_back_to(&mut self, moves: usize) -> bool {
        let is_in_play = self.turn().is_some();
        let Some(hand) = self.hands.pop_if(|hand| is_in_play && moves <= hand.moves().len()) else {
            return false;
        };
        let earlier = std::mem::replace(self, Match::new(self.rules));
        *self = earlier.replayed(hand.deal().clone(), &hand.moves()[..moves]);
        true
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
            past: self.score.points().collect(),
            pope: self.pope(),
            titles: self.titles(),
            winners: self.winners(),
        })
    }
}
