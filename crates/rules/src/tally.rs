use std::collections::BTreeMap;
use std::ops::{AddAssign, Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{BySeat, Game, Seat};

/// A count of tricks, points or titles for each seat in use. It serializes as `{"N": 3, …}`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tally {
    seated: BySeat<bool>,
    counts: BySeat<u32>,
}

impl Tally {
    /// Zero for each of the game's seats.
    pub fn new(game: Game) -> Tally {
        Tally::from_fn(game, |_| 0)
    }

    /// Asks `count` for each of the game's seats.
    pub fn from_fn(game: Game, mut count: impl FnMut(Seat) -> u32) -> Tally {
        let seated = BySeat::from_fn(|seat| game.seats().contains(&seat));
        Tally { seated, counts: BySeat::from_fn(|seat| if seated[seat] { count(seat) } else { 0 }) }
    }

    /// Each seat in use with its count, in seat order.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, u32)> + '_ {
        Seat::ALL.into_iter().filter(|&seat| self.seated[seat]).map(|seat| (seat, self.counts[seat]))
    }
}

/// A seat that is not in use counts zero.
impl Index<Seat> for Tally {
    type Output = u32;

    fn index(&self, seat: Seat) -> &u32 {
        &self.counts[seat]
    }
}

impl IndexMut<Seat> for Tally {
    fn index_mut(&mut self, seat: Seat) -> &mut u32 {
        &mut self.counts[seat]
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.counts = BySeat::from_fn(|seat| self[seat].saturating_add(other[seat]));
    }
}

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Tally {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tally, D::Error> {
        let counts = BTreeMap::<Seat, u32>::deserialize(deserializer)?;
        Ok(Tally {
            seated: BySeat::from_fn(|seat| counts.contains_key(&seat)),
            counts: BySeat::from_fn(|seat| counts.get(&seat).copied().unwrap_or(0)),
        })
    }
}

#[cfg(feature = "internal-openapi")]
impl utoipa::ToSchema for Tally {}

#[cfg(feature = "internal-openapi")]
impl utoipa::PartialSchema for Tally {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .description(Some("A count for each seat in use."))
            .additional_properties(Some(u32::schema()))
            .into()
    }
}
