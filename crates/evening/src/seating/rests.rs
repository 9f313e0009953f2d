//! Who rests in the next round.

use crate::change::GuestId;
use crate::evening::Evening;

/// The guests who are present, each list in the order of arrival.
pub struct Players {
    /// They cannot play on phones, and there are enough players to fill their tables.
    pub with_real_cards: Vec<GuestId>,
    pub others: Vec<GuestId>,
    pub resting: Vec<GuestId>,
}

/// Besides those whom the organiser rests, as few as possible do: those who need real cards and find no full table.
pub fn choose_players(evening: &Evening) -> Players {
    let (mut resting, playing): (Vec<GuestId>, Vec<GuestId>) =
        evening.present_guests().map(|(id, _)| id).partition(|&id| evening.guests[id].rests_next);
    let lacks_phone = |guest: GuestId| evening.guests[guest].key.is_none();
    let needs_real_cards = |&guest: &GuestId| {
        let partner = evening.guests[guest].partner.filter(|partner| playing.contains(partner));
        evening.plan.has_only_real_cards() || lacks_phone(guest) || partner.is_some_and(lacks_phone)
    };
    let (mut with_real_cards, others): (Vec<GuestId>, Vec<GuestId>) =
        playing.iter().copied().partition(needs_real_cards);

    let places = playing.len() - playing.len() % evening.plan.game().seats().len();
    with_real_cards.sort_by_cached_key(|&guest| turn_to_rest(evening, guest));
    resting.extend(with_real_cards.drain(..with_real_cards.len().saturating_sub(places)));
    with_real_cards.sort_unstable();
    resting.sort_unstable();
    Players { with_real_cards, others, resting }
}

/// The lowest rests first: whoever has gone longest without a rest. Among equals, someone who has just come
/// plays, and partners rest together.
fn turn_to_rest(evening: &Evening, guest: GuestId) -> (Option<usize>, bool, GuestId) {
    let last_rest = evening.rounds.iter().rposition(|round| round.resting.contains(&guest));
    let has_just_come = evening.rounds.last().is_some_and(|round| round.table_of(guest).is_none());
    (last_rest, has_just_come, evening.guests[guest].partner.map_or(guest, |partner| partner.min(guest)))
}
