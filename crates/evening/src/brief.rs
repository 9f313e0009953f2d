//! What one phone needs to know of an evening. Its size does not grow with the guests or the rounds.

use std::collections::BTreeMap;

use alkort_table::Key;
use serde::Serialize;

use crate::change::{GuestId, RoundPhase};
use crate::claims::open_claims;
use crate::evening::Evening;
use crate::plan::Plan;
use crate::progress::TableProgress;
use crate::standings::Standing;
use crate::table_info::EveningTable;

const LEADERS_SHOWN: usize = 12;

/// A new device's request for a guest's place.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct ClaimInfo {
    number: u64,
    guest: usize,
}

/// The organiser gets all that await an answer, and anyone else his own.
pub fn claims_for(evening: &Evening, viewer: Option<&Key>) -> Vec<ClaimInfo> {
    let shown = open_claims(evening)
        .filter(|(_, claim)| viewer.is_some_and(|key| *key == claim.key || evening.is_organiser(key)));
    shown.map(|(guest, claim)| ClaimInfo { number: claim.number, guest }).collect()
}

/// What a guest should be doing.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Situation {
    Left,
    /// No round is being played, and another will be.
    Waiting,
    /// He came after this round was seated, and plays from the next.
    Late,
    /// He came after the last round was seated.
    TooLate,
    Playing,
    Resting,
    /// His table has finished, and another round will be played.
    Finished,
    /// His table has finished the last round.
    FinishedLast,
    EveningOver,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct OwnPlace {
    guest: usize,
    #[cfg_attr(feature = "internal-openapi", schema(inline))]
    situation: Situation,
    /// The organiser has him rest in the next round.
    rests_next: bool,
    /// His in the latest round.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    table: Option<EveningTable>,
}

impl OwnPlace {
    fn of(evening: &Evening, guest: GuestId) -> OwnPlace {
        let latest = evening.rounds.last();
        let table = latest.and_then(|round| Some(EveningTable::of(evening, round, round.table_of(guest)?)));
        let situation = match (evening.round_in_play(), &table) {
            _ if evening.is_over() => Situation::EveningOver,
            _ if !evening.guests[guest].is_present => Situation::Left,
            (None, _) => Situation::Waiting,
            (_, Some(table)) if !table.finished => Situation::Playing,
            (_, Some(_)) if evening.has_next_round() => Situation::Finished,
            (_, Some(_)) => Situation::FinishedLast,
            (Some(round), None) if round.resting.contains(&guest) => Situation::Resting,
            _ if evening.has_next_round() => Situation::Late,
            _ => Situation::TooLate,
        };
        let rests_next = evening.guests[guest].rests_next && evening.has_next_round();
        OwnPlace { guest, situation, rests_next, table }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningBrief {
    /// Grows with every change.
    seq: u64,
    plan: Plan,
    over: bool,
    /// New guests may join.
    door_open: bool,
    /// The number of the latest round; 0 before the first.
    round: usize,
    /// Of the latest round.
    #[cfg_attr(feature = "internal-openapi", schema(required, inline))]
    phase: Option<RoundPhase>,
    /// The token is the organiser's.
    pub(crate) organiser: bool,
    /// The token's guest was removed.
    removed: bool,
    /// The token's guest.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    you: Option<OwnPlace>,
    /// The organiser gets all that await an answer, and anyone else his own.
    claims: Vec<ClaimInfo>,
    /// For the organiser, the tables on phones that are still playing.
    pub(crate) progress: Vec<TableProgress>,
    /// The first twelve, and the token's guest.
    standings: Vec<Standing>,
    /// How many guests the whole standings have.
    ranked: usize,
    /// Someone has rested, in any round.
    has_rests: bool,
    /// Of every guest who is mentioned here.
    names: BTreeMap<usize, String>,
}

impl EveningBrief {
    pub fn of(evening: &Evening, viewer: Option<&Key>, progress: &[TableProgress]) -> EveningBrief {
        let organiser = viewer.is_some_and(|key| evening.is_organiser(key));
        let (you, latest) = (viewer.and_then(|key| evening.guest_with(key)), evening.rounds.last());
        let rows = evening.standings().iter().enumerate();
        let standings: Vec<Standing> = rows
            .filter(|&(index, row)| index < LEADERS_SHOWN || Some(row.guest) == you)
            .map(|(_, row)| row.without_history())
            .collect();
        let claims = claims_for(evening, viewer);

        let own_table = latest.zip(you).and_then(|(round, guest)| round.table_of(guest));
        let mentioned = own_table
            .into_iter()
            .flat_map(|(_, table)| table.lineup.seats.iter().flatten().copied())
            .chain(you)
            .chain(standings.iter().map(|row| row.guest))
            .chain(claims.iter().map(|claim| claim.guest));
        EveningBrief {
            names: mentioned.map(|guest| (guest, evening.guests[guest].name.clone())).collect(),
            seq: evening.seq,
            plan: evening.plan.clone(),
            over: evening.is_over(),
            door_open: evening.is_door_open,
            round: evening.rounds.len(),
            phase: latest.map(|round| round.phase),
            organiser,
            removed: viewer.is_some_and(|key| evening.keeps_out(key)),
            you: you.map(|guest| OwnPlace::of(evening, guest)),
            claims,
            progress: if organiser && evening.round_in_play().is_some() {
                progress.to_vec()
            } else {
                Vec::new()
            },
            standings,
            ranked: evening.standings().len(),
            has_rests: evening.rounds.iter().any(|round| !round.resting.is_empty()),
        }
    }
}
