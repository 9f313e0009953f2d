//! Everything that can be asked of an evening, and the one function that answers.

use alkort_coach::pad::PadHand;
use alkort_rules::Seat;
use alkort_table::{Direction, Key, Millis, Refusal, RefusalCode};
use serde::Deserialize;

use crate::evening::Evening;
use crate::limits::{LAST_CHANGE, LAST_CHANGE_BY_GUESTS};
use crate::result::WrittenHands;
use crate::update::Update;
use crate::{guests, rounds};

/// A guest is named by his place in `guests`, from 0. Rounds and tables count from 1. Every request but
/// `add-guest` is safe to repeat.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema), schema(as = EveningRequest))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// Take part, from the next round. The request's token is the guest's from now on.
    Join { name: String },
    /// As organiser, add a guest who has no phone.
    AddGuest { name: String },
    /// As that guest or the organiser: leave, or come back.
    Attend { guest: usize, present: bool },
    /// Ask the organiser to give that guest's place to the request's token.
    Claim { guest: usize },
    /// As organiser, grant or decline a claim.
    AnswerClaim { number: u64, grant: bool },
    /// As organiser, make two guests partners from the next round, where partners stay together.
    Pair { guest: usize, partner: usize },
    /// As organiser, have a bot play for a guest until he is back at his table.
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

/// All that a host supplies besides the request.
pub struct Context<'a> {
    pub asker: &'a Key,
    pub now: Millis,
    /// Gives an id for a new table.
    pub new_id: &'a (dyn Fn() -> String + Sync),
    /// Gives a fresh secret, for deals that are shared.
    pub new_secret: &'a (dyn Fn() -> [u8; 32] + Sync),
}

pub enum Decision {
    Nothing,
    Store(Box<Update>),
    /// The evening stays as it is, and the table with this id gets a direction.
    Direct(String, Direction),
}

pub fn decide(evening: &Evening, request: &Request, context: &Context<'_>) -> Result<Decision, Refusal> {
    let Context { asker, now, new_id, new_secret } = *context;
    if !matches!(
        request,
        Request::Join { .. } | Request::Attend { .. } | Request::Claim { .. } | Request::Score { .. }
    ) {
        evening.require_organiser(asker)?;
    }
    let changes = match *request {
        Request::Join { ref name } => guests::arrive(evening, name, Some(asker)),
        Request::AddGuest { ref name } => guests::arrive(evening, name, None),
        Request::Attend { guest, present } => guests::attend(evening, asker, guest, present),
        Request::Claim { guest } => guests::claim(evening, asker, guest),
        Request::AnswerClaim { number, grant } => guests::answer_claim(evening, number, grant),
        Request::Pair { guest, partner } => guests::pair(evening, guest, partner),
        Request::StandIn { guest } => {
            let place = guests::place_on_phone(evening, guest)?;
            return Ok(place
                .map_or(Decision::Nothing, |(id, seat)| Decision::Direct(id, Direction::StandIn { seat })));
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
        return Ok(Decision::Nothing);
    }
    let limit = if evening.is_organiser(asker) { LAST_CHANGE } else { LAST_CHANGE_BY_GUESTS };
    if evening.seq >= limit {
        return Err(RefusalCode::TooManyChanges.past_limit(limit as usize, "changes to one evening"));
    }
    Ok(Decision::Store(Box::new(Update::new(evening, changes, now)?)))
}
