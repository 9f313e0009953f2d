//! The argument that seats people at the keyboard.

use alkort_rules::{Record, Seat, Sitting};
use alkort_table::{tidy_name, told_apart};

use super::game_choice::wrong_call;
use crate::terminal::{Language, Person};

#[derive(Debug, clap::Args)]
pub struct SeatChoice {
    /// Where you sit: N, E, S or W, with a name if you like. Give it again for each person at the keyboard [default: S]
    #[arg(long = "seat", value_name = "SEAT[=NAME]", value_parser = person)]
    people: Vec<Person>,
}

fn person(text: &str) -> anyhow::Result<Person> {
    let (seat, name) = text.split_once('=').unwrap_or((text, ""));
    let name = tidy_name(name).map_err(|refusal| anyhow::anyhow!(refusal.message))?;
    Ok(Person { seat: seat.parse()?, name: Some(name).filter(|name| !name.is_empty()) })
}

impl SeatChoice {
    /// The people of the flags, or else of the record, clockwise. The record is given their names.
    pub fn seat_people(&self, record: &mut Record, language: Language) -> Result<Vec<Person>, clap::Error> {
        let game = record.played.rules().game();
        let mut seats: Vec<Seat> = self.people.iter().map(|person| person.seat).collect();
        if seats.is_empty() {
            seats = record.sitting.as_ref().map_or(vec![Seat::South], Sitting::seats);
        }
        seats.sort();
        if let Some(seat) = seats.iter().find(|seat| !game.seats().contains(seat)) {
            return Err(wrong_call(format_args!("nobody sits {seat:#} in {game}")));
        }
        if let Some(twice) = seats.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(wrong_call(format_args!("only one person can sit {:#}", twice[0])));
        }
        for person in self.people.iter().filter(|person| person.name.is_some()) {
            record.players[person.seat].clone_from(&person.name);
        }
        Ok(named_apart(&seats, record, language))
    }
}

/// A record's names may be anyone's text. One that cannot be shown gives way to the seat's own.
fn named_apart(seats: &[Seat], record: &Record, language: Language) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::new();
    for &seat in seats {
        let directions =
            Seat::ALL.into_iter().filter(|&other| other != seat).map(|other| language.seat(other));
        let taken: Vec<String> =
            directions.chain(people.iter().filter_map(|other| other.name.clone())).collect();
        let name = record.players[seat].as_deref().and_then(|name| tidy_name(name).ok());
        let name = name.map(|name| told_apart(&name, &taken.iter().map(String::as_str).collect::<Vec<_>>()));
        people.push(Person { seat, name: name.filter(|name| !name.is_empty()) });
    }
    people
}
