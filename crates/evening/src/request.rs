//! Everything that can be asked of an evening, and the one function that answers.

use alkort_coach::pad::PadHand;
use alkort_rules::Seat;
use alkort_table::{EveningOrder, Key, Millis, Refusal, RefusalCode};
use serde::Deserialize;

use crate::evening::Evening;
use crate::limits::{LAST_CHANGE, LAST_CHANGE_BY_GUESTS};
use crate::result::WrittenHands;
use crate::update::Update;
use crate::{claims, guests, rounds};

/// A guest is named by his place in `guests`, from 0. Rounds and tables count from 1. Every request is
/// safe to repeat, except to add a `namesake`.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema), schema(as = EveningRequest))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// Take part, from the next round. The request's token is the guest's from now on.
    Join {
        name: String,
        /// If the name is on the list already: true, the default, puts a number after it, and false refuses.
        namesake: Option<bool>,
    },
    /// As organiser, add a guest who has no phone.
    AddGuest {
        name: String,
        /// If the name is on the list already: true puts a number after it, and false, the default, refuses.
        namesake: Option<bool>,
    },
    /// As organiser, change a guest's name.
    Rename { guest: usize, name: String },
    /// As organiser, take a guest off the list and the standings, and keep his token out.
    Remove { guest: usize },
    /// As organiser, have a guest rest in the next round, or take that back.
    Rest { guest: usize, rests: bool },
    /// As organiser, let new guests join or not.
    Door { open: bool },
    /// As that guest or the organiser: leave, or come back.
    Attend { guest: usize, present: bool },
    /// Ask the organiser to give that guest's place to the request's token.
    Claim { guest: usize },
    /// Take back the token's claim.
    WithdrawClaim,
    /// As organiser, grant or decline a claim.
    AnswerClaim { number: u64, grant: bool },
    /// As organiser, make two guests partners from the next round, where partners stay together.
    Pair { guest: usize, partner: usize },
    /// As organiser, have a bot play for a guest until he asks for his seat again.
    StandIn { guest: usize },
    /// As organiser, change the settings that are given.
    Replan { rounds: Option<usize>, real_tables: Option<usize> },
    /// As organiser, seat everyone who is present.
    StartRound { round: usize },
    /// As organiser, stop every table. Only finished hands count.
    EndRound { round: usize },
    /// Write down all the hands of a table so far. `revision` is that of the pad which was changed.
    Score { round: usize, table: usize, revision: u64, first_dealer: Seat, hands: Vec<PadHand> },
}

impl Request {
    fn is_for_guests(&self) -> bool {
        use Request::{Attend, Claim, Join, Score, WithdrawClaim};
        matches!(self, Join { .. } | Attend { .. } | Claim { .. } | WithdrawClaim | Score { .. })
    }
}

/// All that a host supplies besides the request.
pub struct Context<'a> {
    pub asker: &'a Key,
    pub now: Millis,
    /// Gives an id for a new table.
    pub new_id: &'a (dyn Fn() -> String + Sync),
    /// Gives a fresh secret, for deals that are shared.
    pub new_secret: &'a (dyn Fn() -> [u8; 32] + Sync),
}

pub enum Consequence {
    Nothing,
    Store(Box<Update>),
    /// The evening stays as it is, and the table with this id gets an order.
    Order(String, EveningOrder),
}

pub fn decide(evening: &Evening, request: &Request, context: &Context<'_>) -> Result<Consequence, Refusal> {
    let Context { asker, now, new_id, new_secret } = *context;
    if !request.is_for_guests() {
        evening.require_organiser(asker)?;
    } else if evening.keeps_out(asker) {
        return Err(RefusalCode::GuestRemoved.because("the organiser has removed you from this evening"));
    }
    let changes = match *request {
        Request::Join { ref name, namesake } => {
            guests::arrive(evening, name, Some(asker), namesake.unwrap_or(true))
        }
        Request::AddGuest { ref name, namesake } => {
            guests::arrive(evening, name, None, namesake.unwrap_or(false))
        }
        Request::Attend { guest, present } => guests::attend(evening, asker, guest, present),
        Request::Rename { guest, ref name } => guests::rename(evening, guest, name),
        Request::Remove { guest } => guests::remove(evening, guest),
        Request::Rest { guest, rests } => guests::rest(evening, guest, rests),
        Request::Door { open } => Ok(guests::set_door(evening, open)),
        Request::Claim { guest } => claims::claim(evening, asker, guest),
        Request::WithdrawClaim => Ok(claims::withdraw(evening, asker)),
        Request::AnswerClaim { number, grant } => claims::answer(evening, number, grant),
        Request::Pair { guest, partner } => guests::pair(evening, guest, partner),
        Request::StandIn { guest } => {
            let place = guests::place_on_phone(evening, guest)?;
            return Ok(place.map_or(Consequence::Nothing, |(id, seat)| {
                Consequence::Order(id, EveningOrder::StandIn { seat })
            }));
        }
        Request::Replan { rounds, real_tables } => rounds::replan(evening, rounds, real_tables),
        Request::StartRound { round } => rounds::start(evening, round, new_id, new_secret),
        Request::EndRound { round } => rounds::end(evening, round),
        Request::Score { round, table, revision, first_dealer, ref hands } => {
            let written = WrittenHands { first_dealer, hands: hands.clone() };
            rounds::score(evening, asker, (round, table), revision, written)
        }
    }?;
    if changes.is_empty() {
        return Ok(Consequence::Nothing);
    }
    let limit = if evening.is_organiser(asker) { LAST_CHANGE } else { LAST_CHANGE_BY_GUESTS };
    if evening.seq >= limit {
        return Err(RefusalCode::TooManyChanges.past_limit(limit as usize, "changes to one evening"));
    }
    Ok(Consequence::Store(Box::new(Update::new(evening, changes, now)?)))
}
