use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::text::{ParseError, excerpt, read_as_text};

/// A place at the table, in clockwise order. [`Game::seats`](crate::Game::seats) says which are used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Seat {
    North,
    East,
    South,
    West,
}

impl Seat {
    /// N, E, S, W.
    pub const ALL: [Seat; 4] = [Seat::North, Seat::East, Seat::South, Seat::West];

    /// The seat's place in [`Seat::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The seat's name in English.
    pub const fn name(self) -> &'static str {
        ["North", "East", "South", "West"][self.index()]
    }
}

/// `N`, or `North` with `{:#}`.
impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if f.alternate() { self.name() } else { &self.name()[..1] })
    }
}

/// Accepts the letter or the English name, in either case.
impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Seat, ParseError> {
        let written = text.trim();
        Seat::ALL
            .into_iter()
            .find(|seat| {
                written.eq_ignore_ascii_case(seat.name()) || written.eq_ignore_ascii_case(&seat.name()[..1])
            })
            .ok_or_else(|| ParseError::NotASeat { text: excerpt(text) })
    }
}

impl serde::Serialize for Seat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name()[..1])
    }
}

read_as_text!(Seat, "A place at the table, clockwise.", Seat::ALL);

/// One value for each of the four seats, whether or not the game uses them all.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BySeat<T>(pub [T; 4]);

impl<T> BySeat<T> {
    /// Asks `value` for each seat's entry, in the order N, E, S, W.
    #[inline]
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> BySeat<T> {
        BySeat(Seat::ALL.map(value))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
