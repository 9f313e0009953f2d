//! Who is credited with each hand. A hand that changes owner goes to whoever played most of its cards.

use alkort_rules::{Event, Match, Seat};

use crate::change::Occupant;

/// Someone, or a bot, who played hands in a seat that is now another's.
#[derive(Clone)]
pub struct FormerOccupant {
    pub seat: Seat,
    /// From 1. His first is the one after his predecessor's last.
    pub last_hand: usize,
    /// `Open` for the hands that a practice table took from a record.
    pub occupant: Occupant,
}

/// The last hand that counts as played by whoever gives up `seat` now; 0 if there is none.
pub fn last_hand_of(played: &Match, seat: Seat) -> usize {
    let finished = played.finished_hands();
    let Some(hand) = played.hand(finished) else { return finished };
    let is_his_card = |event: &&Event| matches!(event, Event::Play { seat: by, .. } if *by == seat);
    finished + usize::from(hand.events().iter().filter(is_his_card).count() > hand.held(seat).len())
}

/// Who played hand `number` in `seat`, if it was not whoever sits there now.
pub fn former_occupant(former: &[FormerOccupant], seat: Seat, number: usize) -> Option<&Occupant> {
    former.iter().find(|each| each.seat == seat && each.last_hand >= number).map(|each| &each.occupant)
}

/// A seat's name in a record, given who played each hand there. A record has one name a seat, so a seat
/// that changed owner is written as `Jón (1–3), regular bot (4)`.
pub fn name_in_record(by_hand: &[&Occupant]) -> Option<String> {
    let names: Vec<Option<String>> = by_hand.iter().map(|occupant| name_of(occupant)).collect();
    let (mut parts, mut first) = (Vec::new(), 1);
    for run in names.chunk_by(PartialEq::eq) {
        if run.len() == names.len() {
            return run[0].clone();
        }
        let last = first + run.len() - 1;
        let hands = if first == last { first.to_string() } else { format!("{first}–{last}") };
        parts.extend(run[0].as_ref().map(|name| format!("{name} ({hands})")));
        first = last + 1;
    }
    Some(parts.join(", "))
}

fn name_of(occupant: &Occupant) -> Option<String> {
    match occupant {
        Occupant::Open => None,
        Occupant::Human { player, .. } if player.bot => {
            Some(format!("{} [bot]", player.name).trim().to_owned())
        }
        Occupant::Human { player, .. } => Some(player.name.clone()).filter(|name| !name.is_empty()),
        Occupant::Bot { level } => Some(format!("{level} bot")),
    }
}
