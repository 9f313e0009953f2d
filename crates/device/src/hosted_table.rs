//! A table on the device, for any number of people. As on a server, a change is decided, stored, and only
//! then applied.

use alkort_bots::Bot;
use alkort_coach::review::Verdict;
use alkort_rules::Move;
use alkort_table::{
    BotTurn, Context, Entry, Key, Live, Millis, NewTable, Presence, Refusal, Request, Room, Table, TableHint,
    TableStart, Update, Viewpoint, bot_turn, decide, hint_view, rematch_start, replay,
};
use serde::Serialize;

use crate::host_inputs::{HostInputs, refusal_of, with_code};
use crate::kept::{KeptMatch, OWNER};

/// Everyone is at the device, so nobody is ever away or idle.
const NEVER: Millis = Millis::MAX / 2;

/// The next entry of a log, and how the match is then listed. The page stores both together.
#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct ToStore {
    pub entry: Entry,
    pub listed: KeptMatch,
}

impl ToStore {
    fn of(Update { entry, applied }: Update) -> ToStore {
        let after = &applied.last().expect("an update has a change").table;
        ToStore { listed: KeptMatch::of_table(after, &entry), entry }
    }

    /// A log does not hold its table's id, so the page can choose one afterwards.
    pub fn of_start(start: TableStart, inputs: &HostInputs<'_>) -> Result<ToStore, Refusal> {
        Update::first("", start, inputs.now, &inputs.deals()).map(ToStore::of)
    }

    pub fn of_new_table(new: &NewTable, inputs: &HostInputs<'_>) -> Result<ToStore, Refusal> {
        let (_, start) = new.start(Key::on_device(OWNER), &inputs.deals())?;
        ToStore::of_start(start, inputs)
    }
}

pub struct HostedTable {
    pub table: Table,
}

impl HostedTable {
    pub fn load(id: &str, log: &[Entry]) -> Result<HostedTable, Refusal> {
        let mut hosted = HostedTable { table: Table::blank(id) };
        hosted.apply(log, &[])?;
        Ok(hosted)
    }

    /// The messages for each of `tokens`.
    pub fn apply(&mut self, log: &[Entry], tokens: &[Option<String>]) -> Result<Vec<Vec<Live>>, Refusal> {
        let mut messages: Vec<Vec<Live>> = tokens.iter().map(|_| Vec::new()).collect();
        let replayed = replay(&mut self.table, log, |table, effect| {
            for (token, messages) in tokens.iter().zip(&mut messages) {
                messages.extend(seen_by(token.as_deref(), table, |viewpoint| viewpoint.message(effect)));
            }
        });
        replayed.map(|()| messages).map_err(|corrupt| with_code("damaged-match", corrupt.into()))
    }

    pub fn decide(
        &self,
        token: Option<&str>,
        request: &Request,
        inputs: &HostInputs<'_>,
    ) -> Result<Option<ToStore>, Refusal> {
        let (key, presence, deals) = (token.map(Key::on_device), everyone_at(&self.table), inputs.deals());
        let context = Context { asker: key.as_ref(), now: inputs.now, presence: &presence, deals: &deals };
        Ok(decide(&self.table, request, &context)?.map(ToStore::of))
    }

    pub fn decide_for_bot(&self, inputs: &HostInputs<'_>) -> Result<Option<ToStore>, Refusal> {
        let turn = bot_turn(&self.table, &everyone_at(&self.table), inputs.now);
        let Some(BotTurn { level, version, view }) = turn else { return Ok(None) };
        let choice = Bot::new(level, inputs.bot_seed).choose(&view).map_err(refusal_of)?;
        self.decide(None, &Request::BotMove { version, choice }, inputs)
    }

    pub fn snapshot(&self, token: Option<&str>) -> Live {
        seen_by(token, &self.table, |viewpoint| viewpoint.snapshot())
    }

    pub fn room(&self, token: Option<&str>) -> Room {
        seen_by(token, &self.table, |viewpoint| viewpoint.room())
    }

    pub fn hint(&self, token: &str) -> Result<TableHint, Refusal> {
        let view = hint_view(&self.table, &Key::on_device(token))?;
        Ok(TableHint { version: self.table.version, hint: alkort_bots::hint(&view).map_err(refusal_of)? })
    }

    pub fn judge(&self, token: &str, choice: Move) -> Result<Verdict, Refusal> {
        Verdict::of(&hint_view(&self.table, &Key::on_device(token))?, choice).map_err(refusal_of)
    }

    /// The start of a new match for the same people and bots.
    pub fn rematch(&self, token: &str, inputs: &HostInputs<'_>) -> Result<ToStore, Refusal> {
        ToStore::of_start(rematch_start(&self.table, &Key::on_device(token))?, inputs)
    }
}

fn everyone_at(table: &Table) -> Presence {
    let mut presence = Presence::new(NEVER, NEVER, 0);
    for (_, player) in table.players() {
        presence.connect(&player.key, 0);
    }
    presence
}

fn seen_by<Seen>(token: Option<&str>, table: &Table, look: impl FnOnce(&Viewpoint<'_>) -> Seen) -> Seen {
    let key = token.map(Key::on_device);
    look(&Viewpoint { table, attendance: everyone_at(table).attendance(table, 0), key: key.as_ref() })
}
