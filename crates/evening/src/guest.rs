//! One person at an evening.

use alkort_table::Key;

use crate::change::GuestId;

#[derive(Clone, Default)]
pub struct Guest {
    pub name: String,
    /// `None` if he has no phone.
    pub key: Option<Key>,
    pub is_present: bool,
    /// He keeps his number, since earlier rounds name him by it.
    pub is_removed: bool,
    /// The organiser has him rest in the next round.
    pub rests_next: bool,
    /// Where partners stay together.
    pub partner: Option<GuestId>,
    pub claim: Option<Claim>,
}

/// A new device's request for a guest's place.
#[derive(Clone)]
pub struct Claim {
    /// Tells it from a later one, and is shown on both devices.
    pub number: u64,
    pub key: Key,
}
