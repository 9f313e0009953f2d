//! How the five rule sets differ. Other code asks for one of these properties, never which game it is.

use std::cmp::Reverse;

use crate::{Game, Seat};

/// How many cards each player is dealt.
pub const HAND_SIZE: usize = 9;

/// Who leads to the first trick of a hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FirstLead {
    /// Whoever showed the highest card; of equals, the first clockwise from the dealer's left.
    HighestCard,
    /// The player on the dealer's left.
    LeftOfDealer,
    /// The player on the dealer's right.
    RightOfDealer,
}

/// What a finished hand is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// A point to the side with more tricks.
    Majority,
    /// A point to the side with more tricks, or a point a trick for a long opening run.
    MajorityOrRun,
    /// A point to each player for each of his tricks.
    EachTrick,
}

impl Game {
    /// The most tricks a hand can have.
    #[inline]
    pub const fn tricks(self) -> usize {
        HAND_SIZE + self.drawing_tricks()
    }

    /// How many cards the deal leaves in the stock.
    pub const fn stock_size(self) -> usize {
        match self {
            Game::Alkort | Game::AlkortTraditional => 8,
            Game::AlkortTwo => 26,
            Game::Treikort | Game::TreikortTraditional => 0,
        }
    }

    /// Whether the players draw from the stock after the first tricks.
    #[inline]
    pub const fn draws(self) -> bool {
        matches!(self, Game::Alkort)
    }

    /// After how many tricks everyone draws a card.
    #[inline]
    pub const fn drawing_tricks(self) -> usize {
        if self.draws() { 2 } else { 0 }
    }

    /// Whether a hand with nothing as high as a six may be exchanged for the stock.
    #[inline]
    pub const fn weak_hand_may_take_stock(self) -> bool {
        self.is_traditional_alkort()
    }

    /// Whether everyone shows his highest card to the whole table before play.
    #[inline]
    pub const fn shows_to_all(self) -> bool {
        matches!(self, Game::Alkort)
    }

    /// Whether everyone shows his highest card to his partner alone before play.
    #[inline]
    pub const fn shows_to_partner(self) -> bool {
        matches!(self, Game::AlkortTraditional)
    }

    /// Whether everyone shows his highest card before play, to anyone.
    #[inline]
    pub const fn shows_highest(self) -> bool {
        self.shows_to_all() || self.shows_to_partner()
    }

    /// How the first leader is found.
    pub const fn first_lead(self) -> FirstLead {
        match self {
            Game::Alkort => FirstLead::HighestCard,
            Game::Treikort => FirstLead::RightOfDealer,
            Game::AlkortTraditional | Game::AlkortTwo | Game::TreikortTraditional => FirstLead::LeftOfDealer,
        }
    }

    /// Who leads to the first trick. `shown` gives the strength of a seat's highest card, and is asked
    /// only where that decides.
    pub fn first_leader<S: Ord>(self, dealer: Seat, shown: impl Fn(Seat) -> S) -> Seat {
        let left = self.left_of(dealer);
        match self.first_lead() {
            FirstLead::HighestCard => {
                self.clockwise_from(left).min_by_key(|&seat| Reverse(shown(seat))).unwrap_or(left)
            }
            FirstLead::LeftOfDealer => left,
            FirstLead::RightOfDealer => self.right_of(dealer),
        }
    }

    /// Whether rubbish has no order, so that it takes other rubbish only by a few exceptions.
    #[inline]
    pub const fn has_unordered_rubbish(self) -> bool {
        self.is_traditional_alkort()
    }

    /// Whether a seven that is not led beats nothing. Elsewhere it has its place among the rubbish.
    #[inline]
    pub const fn unled_seven_beats_nothing(self) -> bool {
        !matches!(self, Game::Alkort)
    }

    /// What a finished hand is worth.
    #[inline]
    pub const fn scoring(self) -> Scoring {
        match self {
            Game::Alkort => Scoring::Majority,
            Game::AlkortTraditional | Game::AlkortTwo => Scoring::MajorityOrRun,
            Game::Treikort | Game::TreikortTraditional => Scoring::EachTrick,
        }
    }

    /// Whether each player plays alone against the others, and scores his own tricks.
    #[inline]
    pub const fn tricks_score(self) -> bool {
        matches!(self.scoring(), Scoring::EachTrick)
    }

    /// Whether múkur and stroka score.
    #[inline]
    pub const fn runs_score(self) -> bool {
        matches!(self.scoring(), Scoring::MajorityOrRun)
    }

    /// The tricks that win a hand for a side; `None` where every trick scores and nobody wins a hand.
    #[inline]
    pub const fn tricks_to_win(self) -> Option<u32> {
        if self.tricks_score() { None } else { Some(self.tricks() as u32 / 2 + 1) }
    }

    /// The shortest opening run that scores, a múkur; `None` where runs do not score.
    #[inline]
    pub const fn shortest_run(self) -> Option<u32> {
        if self.runs_score() { self.tricks_to_win() } else { None }
    }

    /// Whether a hand in which the two sides have taken so many tricks stops before its last. It does
    /// where runs score, once one side has won and the other has ended any run.
    #[inline]
    pub const fn stops_early(self, one_side: u32, other_side: u32) -> bool {
        let Some(enough) = self.shortest_run() else { return false };
        (one_side >= enough && other_side > 0) || (other_side >= enough && one_side > 0)
    }

    /// The points of a side that took `tricks` in a finished hand that began with a run of `opening_run`.
    #[inline]
    pub const fn points(self, tricks: u32, opening_run: u32) -> u32 {
        match (self.tricks_to_win(), self.shortest_run()) {
            (None, _) => tricks,
            (Some(enough), _) if tricks < enough => 0,
            (_, Some(shortest)) if opening_run >= shortest => opening_run,
            _ => 1,
        }
    }

    /// Whether the loser with fewer tricks deals next. Elsewhere the deal passes to the left.
    #[inline]
    pub const fn loser_deals(self) -> bool {
        matches!(self, Game::Alkort)
    }

    /// Whether thirteen tricks in three hands make a Pope, who takes tribute.
    #[inline]
    pub const fn has_pope(self) -> bool {
        self.is_treikort()
    }

    /// Whether the Pope is decided after every hand, on the last three, and not after each round.
    #[inline]
    pub const fn decides_pope_every_hand(self) -> bool {
        matches!(self, Game::TreikortTraditional)
    }
}
