//! A table whose people pass one device round. The device itself has no seat, so it sees what a spectator
//! does. A person's token is the letter of his seat.

use std::collections::BTreeMap;

use alkort_rules::{Event, Seat};
use serde::Deserialize;

use crate::change::{Occupant, Player, Switch, TableStart};
use crate::key::Key;
use crate::names::told_apart;
use crate::new_table::{RulesChoice, wrong_seats};
use crate::refusal::{Refusal, RefusalCode};
use crate::scene::Handover;
use crate::table::Table;
use crate::text::parse_level;

#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct NewPassAndPlay {
    rules: RulesChoice,
    seats: BTreeMap<Seat, PersonOrBot>,
    hints: bool,
    take_back: bool,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
enum PersonOrBot {
    /// His name.
    Person(String),
    /// Its level.
    Bot(String),
}

impl NewPassAndPlay {
    pub fn start(&self) -> Result<TableStart, Refusal> {
        let rules = self.rules.rules()?;
        if !self.seats.keys().eq(rules.game().seats()) {
            return Err(wrong_seats(rules.game()));
        }
        let (mut seats, mut people) = (BTreeMap::new(), Vec::<Player>::new());
        for (&seat, chosen) in &self.seats {
            let occupant = match chosen {
                PersonOrBot::Bot(level) => Occupant::Bot { level: parse_level(level)? },
                PersonOrBot::Person(name) => {
                    let mut player = Player::new(name, Key::on_device(&seat.to_string()))?;
                    let others: Vec<&str> = people.iter().map(|other| other.name.as_str()).collect();
                    player.name = told_apart(&player.name, &others);
                    people.push(player.clone());
                    Occupant::human(player)
                }
            };
            seats.insert(seat, occupant);
        }
        let [first, _, ..] = &people[..] else {
            return Err(RefusalCode::BadSeats.because("it takes two people to pass a device round"));
        };
        Ok(TableStart {
            host: Some(first.key.clone()),
            hints: self.hints,
            switches: self
                .take_back
                .then_some(Switch::TakeBack)
                .into_iter()
                .chain([Switch::PassAndPlay])
                .collect(),
            ..TableStart::new(rules, seats)
        })
    }
}

impl Handover {
    pub(crate) fn of(table: &Table) -> Option<Handover> {
        table.is_on(Switch::PassAndPlay).then(|| Handover {
            to: table.played.turn().filter(|_| table.bot_on_turn().is_none()),
            can_take_back: who_can_take_back(table).is_some(),
        })
    }
}

/// Whoever played last of the people, unless cards have been drawn since. The trick could then go to someone
/// else, who would draw a card that another has seen.
pub(crate) fn who_can_take_back(table: &Table) -> Option<Seat> {
    let hand =
        table.played.current().filter(|hand| hand.turn().is_some() && table.is_on(Switch::TakeBack))?;
    for event in hand.events().iter().rev() {
        match *event {
            Event::Play { seat, .. } if table.player_at(seat).is_some() => return Some(seat),
            Event::Play { .. } | Event::Trick { .. } => {}
            _ => break,
        }
    }
    None
}
