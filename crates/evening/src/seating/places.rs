//! A first seating: how many tables there are, and who plays with real cards.

use super::rests::{Players, choose_players};
use super::search::Tables;
use crate::change::GuestId;
use crate::evening::Evening;
use crate::plan::Partners;

pub struct Seating {
    pub tables: Tables,
    /// So many of the first tables have real cards.
    pub real_tables: usize,
    pub resting: Vec<GuestId>,
}

/// Those who need real cards get them, and others fill up their tables, since a bot cannot.
pub fn first_seating(evening: &Evening) -> Seating {
    let table_size = evening.plan.game().seats().len();
    let Players { mut with_real_cards, others, resting } = choose_players(evening);
    let full_tables = (with_real_cards.len() + others.len()) / table_size;
    let real_tables =
        with_real_cards.len().div_ceil(table_size).max(evening.plan.real_tables).min(full_tables);

    // An odd place goes to someone who is alone, so that partners are parted only if nobody is.
    let (mut pairs, mut alone) = pairs_among(evening, &others);
    let odd_one = alone.pop_if(|_| with_real_cards.len() % 2 == 1);
    let turn = evening.rounds.len().checked_rem(pairs.len()).unwrap_or(0);
    pairs.rotate_left(turn);
    let mut others = odd_one.into_iter().chain(pairs.into_iter().flatten()).chain(alone);
    with_real_cards.extend(others.by_ref().take(real_tables * table_size - with_real_cards.len()));

    let on_phones: Vec<GuestId> = others.collect();
    let tables = [tables_of(evening, &with_real_cards), tables_of(evening, &on_phones)].concat();
    Seating { tables, real_tables, resting }
}

/// The partners who are both among `guests`, and all the others.
fn pairs_among(evening: &Evening, guests: &[GuestId]) -> (Vec<[GuestId; 2]>, Vec<GuestId>) {
    let (mut pairs, mut alone) = (Vec::new(), Vec::new());
    for &guest in guests {
        match evening.guests[guest].partner.filter(|partner| guests.contains(partner)) {
            Some(partner) if guest < partner => pairs.push([guest, partner]),
            Some(_) => {}
            None => alone.push(guest),
        }
    }
    (pairs, alone)
}

/// Those whose partners are elsewhere play with each other for the round. Bots fill the last table.
fn tables_of(evening: &Evening, guests: &[GuestId]) -> Tables {
    let table_size = evening.plan.game().seats().len();
    let (pairs, alone) = pairs_among(evening, guests);
    let mut players: Vec<Option<GuestId>> = pairs.into_iter().flatten().chain(alone).map(Some).collect();
    players.resize(players.len().next_multiple_of(table_size), None);
    let mut tables: Tables = players.chunks(table_size).map(<[_]>::to_vec).collect();
    if evening.plan.partners == Partners::Stay {
        // Partners sit opposite each other.
        tables.iter_mut().for_each(|seats| seats.swap(1, 2));
    }
    tables
}
