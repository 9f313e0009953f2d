//! What each viewer is told of an evening. None of it holds a card, a key or the secret of the deals.

use alkort_coach::pad::PadScore;
use alkort_rules::{Seat, Tally};
use alkort_table::{Key, Refusal};
use serde::Serialize;

use crate::change::RoundPhase;
use crate::evening::{Evening, Round, RoundTable};
use crate::plan::Plan;
use crate::progress::TableProgress;
use crate::result::WrittenHands;
use crate::rounds::require_may_score;
use crate::standings::{Standing, standings};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct GuestInfo {
    name: String,
    present: bool,
    has_phone: bool,
    /// Where partners stay together.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    partner: Option<usize>,
}

/// A new device's request for a guest's place.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct ClaimInfo {
    number: u64,
    guest: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningSeat {
    seat: Seat,
    /// Null for a bot.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    guest: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningTable {
    /// From 1.
    number: usize,
    /// Of a table on phones, where its guests' tokens work once the round is past `seating`. Null for real cards.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    id: Option<String>,
    seats: Vec<EveningSeat>,
    /// How many hands its result has.
    hands: usize,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    totals: Option<Tally>,
    finished: bool,
    /// That of its pad.
    revision: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningRound {
    /// From 1.
    number: usize,
    #[cfg_attr(feature = "internal-openapi", schema(inline))]
    phase: RoundPhase,
    tables: Vec<EveningTable>,
    /// Guests without phones for whom no table could be filled. They get the round's average.
    resting: Vec<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningView {
    id: String,
    /// Grows with every change.
    seq: u64,
    plan: Plan,
    over: bool,
    /// In the order of arrival. A guest is named by his place here, from 0.
    guests: Vec<GuestInfo>,
    /// The token's guest.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    you: Option<usize>,
    /// The token is the organiser's.
    organiser: bool,
    /// The organiser gets all that await an answer, and anyone else his own.
    claims: Vec<ClaimInfo>,
    /// The organiser gets every round so far, and anyone else the latest.
    rounds: Vec<EveningRound>,
    /// For the organiser, the tables on phones that are still playing.
    progress: Vec<TableProgress>,
    standings: Vec<Standing>,
}

impl EveningView {
    pub fn of(evening: &Evening, viewer: Option<&Key>, progress: &[TableProgress]) -> EveningView {
        let organiser = viewer.is_some_and(|key| evening.is_organiser(key));
        let guests = evening.guests.iter().map(|guest| GuestInfo {
            name: guest.name.clone(),
            present: guest.is_present,
            has_phone: guest.key.is_some(),
            partner: guest.partner,
        });
        let claims = evening.guests.iter().enumerate().filter_map(|(guest, known)| {
            let claim = known.claim.as_ref().filter(|claim| organiser || Some(&claim.key) == viewer)?;
            Some(ClaimInfo { number: claim.number, guest })
        });
        let rounds =
            (1..).zip(&evening.rounds).filter(|&(number, _)| organiser || number == evening.rounds.len());
        EveningView {
            id: evening.id.clone(),
            seq: evening.seq,
            plan: evening.plan.clone(),
            over: evening.is_over(),
            guests: guests.collect(),
            you: viewer.and_then(|key| evening.guest_with(key)),
            organiser,
            claims: claims.collect(),
            rounds: rounds.map(|(number, round)| round_info(evening, number, round)).collect(),
            progress: if organiser && evening.round_in_play().is_some() {
                progress.to_vec()
            } else {
                Vec::new()
            },
            standings: standings(evening),
        }
    }
}

fn round_info(evening: &Evening, number: usize, round: &Round) -> EveningRound {
    let table_info = |(number, table): (usize, &RoundTable)| EveningTable {
        number,
        id: table.lineup.id.clone(),
        seats: evening.seats(table).map(|(seat, guest)| EveningSeat { seat, guest }).collect(),
        hands: table.result.as_ref().map_or(0, |result| result.points.len()),
        totals: table.result.as_ref().map(|result| result.totals),
        finished: round.phase == RoundPhase::Over || table.is_finished(evening.plan.hands),
        revision: table.result.as_ref().map_or(0, |result| result.revision),
    };
    let tables = (1..).zip(&round.tables).map(table_info).collect();
    EveningRound { number, phase: round.phase, tables, resting: round.resting.clone() }
}

/// One table's score pad.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningPad {
    /// 0 until something is written.
    revision: u64,
    #[serde(flatten)]
    written: WrittenHands,
    score: PadScore,
    seats: Vec<EveningSeat>,
    /// The viewer may change it.
    may_write: bool,
}

impl EveningPad {
    /// `round` and `number` count from 1.
    pub fn of(
        evening: &Evening,
        viewer: Option<&Key>,
        round: usize,
        number: usize,
    ) -> Result<EveningPad, Refusal> {
        let table = evening.table(round, number)?;
        let (revision, written) =
            table.result.as_ref().map(|result| (result.revision, result.written.clone())).unwrap_or_default();
        Ok(EveningPad {
            revision,
            score: written.score(evening.plan.rules, evening.plan.hands)?,
            written,
            seats: evening.seats(table).map(|(seat, guest)| EveningSeat { seat, guest }).collect(),
            may_write: viewer.is_some_and(|key| require_may_score(evening, key, (round, number)).is_ok()),
        })
    }
}
