use std::fmt;
use std::str::FromStr;

use crate::Seat;
use crate::text::{ParseError, excerpt, read_as_text};

/// One of the five rule sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Game {
    /// Two against two, drawing from the stock; the side with more of the eleven tricks wins.
    Alkort,
    /// Three players; thirteen tricks in a round of three hands make a Pope.
    Treikort,
    /// Two against two without drawing; múkur and stroka score extra.
    AlkortTraditional,
    /// The traditional game without partners.
    AlkortTwo,
    /// Treikort with the Pope judged after every hand, on the last three.
    TreikortTraditional,
}

impl Game {
    /// Every rule set.
    pub const ALL: [Game; 5] =
        [Game::Alkort, Game::Treikort, Game::AlkortTraditional, Game::AlkortTwo, Game::TreikortTraditional];

    /// The name used in records and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Game::Alkort => "alkort",
            Game::Treikort => "treikort",
            Game::AlkortTraditional => "alkort-traditional",
            Game::AlkortTwo => "alkort-two",
            Game::TreikortTraditional => "treikort-traditional",
        }
    }

    /// The seats in use, clockwise.
    #[inline]
    pub const fn seats(self) -> &'static [Seat] {
        match self {
            Game::Alkort | Game::AlkortTraditional => &Seat::ALL,
            Game::Treikort | Game::TreikortTraditional => &[Seat::North, Seat::East, Seat::South],
            Game::AlkortTwo => &[Seat::North, Seat::South],
        }
    }

    /// Whether this is one of the two Treikort sets.
    #[inline]
    pub const fn is_treikort(self) -> bool {
        matches!(self, Game::Treikort | Game::TreikortTraditional)
    }

    /// Whether this is one of the two traditional Alkort sets.
    #[inline]
    pub const fn is_traditional_alkort(self) -> bool {
        matches!(self, Game::AlkortTraditional | Game::AlkortTwo)
    }

    /// The next seat in use, clockwise.
    #[inline]
    pub const fn left_of(self, seat: Seat) -> Seat {
        use Seat::*;
        const LEFT_BY_PLAYERS: [[Seat; 4]; 3] =
            [[South, South, North, North], [East, South, North, North], [East, South, West, North]];
        LEFT_BY_PLAYERS[self.seats().len() - 2][seat.index()]
    }

    /// The next seat in use, anticlockwise.
    pub fn right_of(self, seat: Seat) -> Seat {
        self.clockwise_from(seat).last().unwrap_or(seat)
    }

    /// Every seat in use, clockwise, starting with `first`.
    #[inline]
    pub fn clockwise_from(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        std::iter::successors(Some(first), move |&seat| Some(self.left_of(seat))).take(self.seats().len())
    }

    /// Whether two play against two.
    #[inline]
    pub const fn has_partners(self) -> bool {
        self.seats().len() == 4
    }

    /// The seat opposite, where four play.
    #[inline]
    pub const fn partner_of(self, seat: Seat) -> Option<Seat> {
        if self.has_partners() { Some(Seat::ALL[(seat.index() + 2) % 4]) } else { None }
    }

    /// Whether two seats are one player, or partners.
    #[inline]
    pub fn same_side(self, one: Seat, other: Seat) -> bool {
        one == other || self.partner_of(one) == Some(other)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Game, ParseError> {
        Game::ALL
            .into_iter()
            .find(|game| text.trim().eq_ignore_ascii_case(game.name()))
            .ok_or_else(|| ParseError::NotAGame { text: excerpt(text) })
    }
}

impl serde::Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

read_as_text!(Game, "A rule set.", Game::ALL);
