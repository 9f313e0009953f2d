//! A first seating: how many tables there are, which have real cards, and who must rest.

use std::cmp::Reverse;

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

/// Those who are seated together: one player, or two partners who stay. `None` is a bot.
type Party = Vec<Option<GuestId>>;

/// Guests without phones need a table with real cards, and such a table has no room for a bot.
pub fn first_seating(evening: &Evening) -> Seating {
    let table_size = evening.plan.game().seats().len();
    let party_size = if evening.plan.partners == Partners::Stay { 2 } else { 1 };
    let parties_a_table = table_size / party_size;
    let lacks_phone =
        |party: &Party| party.iter().flatten().any(|&guest| evening.guests[guest].key.is_none());
    let rests = |party: &Party| {
        let has_rested = |resting: &[GuestId]| party.iter().flatten().any(|guest| resting.contains(guest));
        evening.rounds.iter().filter(|round| has_rested(&round.resting)).count()
    };

    let (mut whole, with_bot): (Vec<Party>, Vec<Party>) =
        parties(evening).into_iter().partition(|party| !party.contains(&None));
    // The real tables are filled from the front, so whoever has rested least is the one left over.
    whole.sort_by_cached_key(|party| (!lacks_phone(party), Reverse(rests(party))));
    let needed = whole.iter().filter(|party| lacks_phone(party)).count().div_ceil(parties_a_table);
    let real_tables = needed.max(evening.plan.real_tables).min(whole.len() / parties_a_table);

    let others = whole.split_off(real_tables * parties_a_table).into_iter().chain(with_bot);
    let (resting, on_phones): (Vec<Party>, Vec<Party>) = others.partition(lacks_phone);
    let mut seated = [whole, on_phones].concat();
    seated.resize(seated.len().next_multiple_of(parties_a_table), vec![None; party_size]);
    let table = |parties: &[Party]| {
        (0..table_size).map(|seat| parties[seat % parties_a_table][seat / parties_a_table]).collect()
    };
    Seating {
        tables: seated.chunks(parties_a_table).map(table).collect(),
        real_tables,
        resting: resting.into_iter().flatten().flatten().collect(),
    }
}

/// Those whose partners are absent play with each other for the round, and the last of them with a bot.
fn parties(evening: &Evening) -> Vec<Party> {
    if evening.plan.partners == Partners::Rotate {
        return evening.present_guests().map(|(id, _)| vec![Some(id)]).collect();
    }
    let (mut parties, mut alone) = (Vec::new(), Vec::new());
    for (id, guest) in evening.present_guests() {
        match guest.partner.filter(|&partner| evening.guests[partner].is_present) {
            Some(partner) if id < partner => parties.push(vec![Some(id), Some(partner)]),
            Some(_) => {}
            None => alone.push(id),
        }
    }
    parties.extend(alone.chunks(2).map(|two| vec![Some(two[0]), two.get(1).copied()]));
    parties
}
