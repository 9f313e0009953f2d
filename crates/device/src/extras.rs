//! The calls that no match needs. They are a WebAssembly module of their own, so a first hand does not wait
//! for them.

use alkort_coach::pad::{Pad, PadScore};
use alkort_evening::{EveningPad, EveningView, NewEvening, Request, Separator, Update, standings_csv};
use alkort_table::{Entry, Key, Refusal};
use serde::{Deserialize, Serialize};

use crate::evening::{damaged, decide_alone, entry_to_store, replayed, whole};
use crate::host_inputs::HostInputs;
use crate::kept::{Kept, OWNER};

/// These are sent like any [`Call`](crate::Call).
#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub enum ExtraCall {
    ScorePad(Pad),
    /// What changes in `ours` when `theirs` is added.
    Merge {
        ours: Box<Kept>,
        theirs: Box<Kept>,
    },

    CreateEvening(NewEvening),
    /// What a request would do. The evening changes when the page has stored that.
    DecideEvening {
        log: Vec<Entry>,
        request: Request,
    },
    EveningView {
        id: String,
        log: Vec<Entry>,
        history: bool,
    },
    EveningPad {
        log: Vec<Entry>,
        round: usize,
        table: usize,
    },
    /// Of a damaged evening, the standings before the damage.
    EveningCsv {
        log: Vec<Entry>,
        #[cfg_attr(feature = "internal-openapi", schema(inline))]
        separator: Separator,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub enum ExtraAnswer {
    ScorePad(Box<PadScore>),
    Merge(Box<Kept>),

    CreateEvening(Entry),
    /// Null if it would do nothing.
    DecideEvening(Option<Entry>),
    EveningView(Box<EveningView>),
    EveningPad(Box<EveningPad>),
    EveningCsv(String),
}

impl ExtraCall {
    pub fn answer(self, inputs: &HostInputs<'_>) -> Result<ExtraAnswer, Refusal> {
        let owner = Key::on_device(OWNER);
        Ok(match self {
            ExtraCall::ScorePad(pad) => ExtraAnswer::ScorePad(pad.score()?.into()),
            ExtraCall::Merge { ours, theirs } => ExtraAnswer::Merge(ours.additions_from(*theirs)?.into()),

            ExtraCall::CreateEvening(new) => {
                ExtraAnswer::CreateEvening(entry_to_store(Update::first("", &new, owner, inputs.now)?)?)
            }
            ExtraCall::DecideEvening { log, request } => {
                ExtraAnswer::DecideEvening(decide_alone(&whole("", &log)?, &request, &owner, inputs)?)
            }
            ExtraCall::EveningView { id, log, history } => ExtraAnswer::EveningView(
                EveningView::of(&whole(&id, &log)?, Some(&owner), &[], history).into(),
            ),
            ExtraCall::EveningPad { log, round, table } => {
                ExtraAnswer::EveningPad(EveningPad::of(&whole("", &log)?, Some(&owner), round, table)?.into())
            }
            ExtraCall::EveningCsv { log, separator } => {
                let csv = standings_csv(&replayed("", &log).0.ok_or_else(damaged)?, separator);
                ExtraAnswer::EveningCsv(String::from_utf8(csv).expect("it is made of text"))
            }
        })
    }
}
