//! The calls that play a match.

use alkort_table::{Catalogue, Entry, NewTable, OpenHand, Refusal};
use serde::Deserialize;

use crate::json::{json, read_call};
use crate::surroundings::Surroundings;
use crate::tables::{self, OpenTables, PlayerRequest};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum TableCall {
    Catalogue {},
    CreateTable(NewTable),
    /// Keeps a table in memory, in place of any with that id. The calls below need this first.
    LoadTable {
        id: String,
        log: Vec<Entry>,
    },
    CloseTable {
        id: String,
    },
    /// Applies entries that another tab has stored.
    CatchUp {
        id: String,
        log: Vec<Entry>,
    },
    Ask {
        id: String,
        request: PlayerRequest,
    },
    MoveBot {
        id: String,
    },
    Snapshot {
        id: String,
    },
    /// As the bot protocol has it.
    View {
        id: String,
    },
    Record {
        id: String,
    },
    OpenHand {
        id: String,
        number: usize,
    },
    Hint {
        id: String,
    },
    Rematch {
        id: String,
    },
}

pub fn call_table(tables: &mut OpenTables, call: &str, around: &Surroundings<'_>) -> Result<String, Refusal> {
    Ok(match read_call(call)? {
        TableCall::Catalogue {} => json(&Catalogue::whole()),
        TableCall::CreateTable(new) => json(&tables::create(&new, around)?),
        TableCall::LoadTable { id, log } => json(&tables.load(id, &log)?),
        TableCall::CloseTable { id } => json(&tables.close(&id)),
        TableCall::CatchUp { id, log } => json(&tables.get(&id)?.catch_up(&log)?),
        TableCall::Ask { id, request } => json(&tables.get(&id)?.ask(request, around)?),
        TableCall::MoveBot { id } => json(&tables.get(&id)?.move_bot(around)?),
        TableCall::Snapshot { id } => json(&tables.get(&id)?.viewpoint().snapshot()),
        TableCall::View { id } => json(&tables.get(&id)?.viewpoint().view()),
        TableCall::Record { id } => json(&tables.get(&id)?.table.record().to_string()),
        TableCall::OpenHand { id, number } => {
            json(&OpenHand::numbered(&tables.get(&id)?.table.played, number)?)
        }
        TableCall::Hint { id } => json(&tables.get(&id)?.hint()?),
        TableCall::Rematch { id } => json(&tables.get(&id)?.rematch(around)?),
    })
}
