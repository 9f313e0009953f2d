//! The whole evening, and a table's pad. Neither holds a card, a key or the secret of the deals.

use alkort_coach::pad::PadScore;
use alkort_table::{Key, Refusal};
use serde::Serialize;

use crate::brief::{ClaimInfo, EveningBrief, claims_for};
use crate::change::RoundPhase;
use crate::evening::Evening;
use crate::plan::Plan;
use crate::progress::TableProgress;
use crate::result::WrittenHands;
use crate::round::Round;
use crate::rounds::require_may_score;
use crate::standings::Standing;
use crate::table_info::{EveningSeat, EveningTable};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct GuestInfo {
    name: String,
    present: bool,
    has_phone: bool,
    /// He keeps his place in the list, with no name.
    removed: bool,
    /// The organiser has him rest in the next round.
    rests_next: bool,
    /// Where partners stay together.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    partner: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningRound {
    /// From 1.
    number: usize,
    #[cfg_attr(feature = "internal-openapi", schema(inline))]
    phase: RoundPhase,
    tables: Vec<EveningTable>,
    /// They get the round's average.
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
    /// With the history the organiser gets every round so far. Otherwise it is only the latest.
    rounds: Vec<EveningRound>,
    /// For the organiser, the tables on phones that are still playing.
    progress: Vec<TableProgress>,
    standings: Vec<Standing>,
    /// What `…/brief` gives at the same moment.
    brief: EveningBrief,
}

impl EveningView {
    /// The `history` is the earlier rounds, and each guest's points in them.
    pub fn of(
        evening: &Evening,
        viewer: Option<&Key>,
        progress: &[TableProgress],
        history: bool,
    ) -> EveningView {
        let brief = EveningBrief::of(evening, viewer, progress);
        let guests = evening.guests.iter().map(|guest| GuestInfo {
            name: guest.name.clone(),
            present: guest.is_present,
            has_phone: guest.key.is_some(),
            removed: guest.is_removed,
            rests_next: guest.rests_next,
            partner: guest.partner,
        });
        let is_shown = |number| number == evening.rounds.len() || (history && brief.organiser);
        let rounds = (1..).zip(&evening.rounds).filter(|&(number, _)| is_shown(number));
        let standing = if history { Standing::clone } else { Standing::without_history };
        EveningView {
            id: evening.id.clone(),
            seq: evening.seq,
            plan: evening.plan.clone(),
            over: evening.is_over(),
            guests: guests.collect(),
            you: viewer.and_then(|key| evening.guest_with(key)),
            organiser: brief.organiser,
            claims: claims_for(evening, viewer),
            rounds: rounds.map(|(number, round)| round_info(evening, number, round)).collect(),
            progress: brief.progress.clone(),
            standings: evening.standings().iter().map(standing).collect(),
            brief,
        }
    }
}

fn round_info(evening: &Evening, number: usize, round: &Round) -> EveningRound {
    let tables = (1..).zip(&round.tables).map(|table| EveningTable::of(evening, round, table)).collect();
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
            score: written.score(&evening.plan)?,
            written,
            seats: EveningSeat::all_at(evening, table),
            may_write: viewer.is_some_and(|key| require_may_score(evening, key, (round, number)).is_ok()),
        })
    }
}
