//! What the public list of open tables says of one.

use alkort_rules::Game;
use serde::{Deserialize, Serialize};

use crate::change::{Millis, Switch};
use crate::presence::Presence;
use crate::table::Table;

/// A table at which a stranger is welcome.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Listing {
    pub id: String,
    game: Game,
    /// The names of those who have a seat, without outside bots. A name may be empty.
    pub people: Vec<String>,
    /// The hand in play, from 1.
    hand: usize,
    /// How many seats a newcomer could take from a bot.
    free: usize,
    /// Newcomers must apply for a seat.
    approval: bool,
    unhurried: bool,
}

impl Listing {
    /// `None` unless the table is listed, in play, and has both a seat to be had and a person whom this
    /// host sees. Where there are several hosts, each lists the tables of the people that it sees.
    pub fn of(table: &Table, presence: &Presence, now: Millis) -> Option<Listing> {
        let free = table.free_seats().count();
        if !table.is_on(Switch::Listed) || table.is_over() || free == 0 || !presence.sees_a_person(table, now)
        {
            return None;
        }
        let people = table.players().filter(|(_, player)| !player.bot);
        Some(Listing {
            id: table.id.clone(),
            game: table.game(),
            people: people.map(|(_, person)| person.name.clone()).collect(),
            hand: table.played.hands().len(),
            free,
            approval: table.is_on(Switch::Approval),
            unhurried: table.is_on(Switch::Unhurried),
        })
    }
}
