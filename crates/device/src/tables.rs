//! Tables at which the device's owner plays against bots.

use std::collections::BTreeMap;

use alkort_bots::{Bot, BotError, Hint, networks};
use alkort_rules::Seat;
use alkort_table::{
    Applied, BotTurn, Context, Entry, Key, Live, Millis, NewTable, Opening, Presence, Refusal, RefusalCode,
    Request, Table, Update, Viewpoint, bot_turn, decide, hint_view, parse, rematch_opening, replay,
};
use serde::{Deserialize, Serialize};

use crate::surroundings::{Surroundings, refusal_of};

/// Nobody waits for the only player, so he is never away or idle.
const NEVER: Millis = Millis::MAX / 2;

/// What someone who plays alone can ask of a table.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PlayerRequest {
    Move { version: u64, choice: String },
    TakeBack { version: u64 },
    Skip { hand: usize },
    AllowHints(bool),
}

#[derive(Serialize)]
pub struct Created {
    seat: Seat,
    /// The first of the new table's log.
    entry: Entry,
}

/// The page stores `entry`, and only then shows `messages`.
#[derive(Serialize)]
pub struct Changed {
    entry: Entry,
    messages: Vec<Live>,
}

#[derive(Serialize)]
pub struct VersionedHint {
    version: u64,
    #[serde(flatten)]
    hint: Hint,
}

pub fn create(new: &NewTable, around: &Surroundings<'_>) -> Result<Created, Refusal> {
    let (seat, opening) = new.opening(Key::of_device_owner(), &around.deals())?;
    Ok(Created { seat, entry: first_entry(opening, around)? })
}

/// A log does not hold its table's id, so the page can choose one afterwards.
fn first_entry(opening: Opening, around: &Surroundings<'_>) -> Result<Entry, Refusal> {
    Ok(Update::opening("", opening, around.now, &around.deals())?.entry)
}

#[derive(Default)]
pub struct OpenTables(BTreeMap<String, SoloTable>);

impl OpenTables {
    pub fn load(&mut self, id: String, log: &[Entry]) -> Result<(), Refusal> {
        self.close(&id);
        let mut table = Table::blank(&id);
        replay(&mut table, log, |_, _| ())?;
        let owner = Key::of_device_owner();
        if !table.is_started() || table.playing_seat(&owner).is_none() || !table.has_one_human() {
            return Err(RefusalCode::BadSeats.because("a table on this device has one person and bots"));
        }
        let mut presence = Presence::new(NEVER, NEVER, 0);
        presence.connect(&owner, 0);
        self.0.insert(id, SoloTable { table, owner, presence });
        Ok(())
    }

    pub fn close(&mut self, id: &str) {
        self.0.remove(id);
    }

    pub fn get(&mut self, id: &str) -> Result<&mut SoloTable, Refusal> {
        self.0.get_mut(id).ok_or_else(Refusal::unknown_table)
    }
}

pub struct SoloTable {
    pub table: Table,
    owner: Key,
    presence: Presence,
}

impl SoloTable {
    pub fn viewpoint(&self) -> Viewpoint<'_> {
        viewpoint(&self.table, &self.owner, &self.presence)
    }

    pub fn catch_up(&mut self, log: &[Entry]) -> Result<Vec<Live>, Refusal> {
        let mut messages = Vec::new();
        replay(&mut self.table, log, |table, effect| {
            messages.extend(viewpoint(table, &self.owner, &self.presence).message(effect));
        })?;
        Ok(messages)
    }

    pub fn ask(
        &mut self,
        request: PlayerRequest,
        around: &Surroundings<'_>,
    ) -> Result<Option<Changed>, Refusal> {
        let request = match request {
            PlayerRequest::Move { version, choice } => Request::Move { version, choice: parse(&choice)? },
            PlayerRequest::TakeBack { version } => Request::TakeBack { version },
            PlayerRequest::Skip { hand } => Request::Skip { hand },
            PlayerRequest::AllowHints(hints) => Request::AllowHints { hints },
        };
        self.carry_out(&request, around)
    }

    /// `None` if no bot is due.
    pub fn move_bot(&mut self, around: &Surroundings<'_>) -> Result<Option<Changed>, Refusal> {
        let Some(BotTurn { level, version, view }) = bot_turn(&self.table, &self.presence, around.now) else {
            return Ok(None);
        };
        let bot = Bot::new(level, around.bot_seed);
        let choice =
            if cfg!(feature = "whole") { bot.choose(&view) } else { bot.choose_without_search(&view) };
        let choice = choice.map_err(refusal_of)?;
        self.carry_out(&Request::BotMove { version, choice }, around)
    }

    fn carry_out(
        &mut self,
        request: &Request,
        around: &Surroundings<'_>,
    ) -> Result<Option<Changed>, Refusal> {
        let deals = around.deals();
        let context =
            Context { asker: Some(&self.owner), now: around.now, presence: &self.presence, deals: &deals };
        let Some(Update { entry, applied }) = decide(&self.table, request, &context)? else {
            return Ok(None);
        };
        let mut messages = Vec::new();
        for Applied { table, effect } in applied {
            messages.extend(viewpoint(&table, &self.owner, &self.presence).message(effect));
            self.table = table;
        }
        Ok(Some(Changed { entry, messages }))
    }

    pub fn hint(&self) -> Result<VersionedHint, Refusal> {
        let view = hint_view(&self.table, &self.owner)?;
        // Without the search, this has the page fetch the whole engine.
        let missing = BotError::NetworkMissing { name: networks::name_for(view.game()) };
        let hint = if cfg!(feature = "whole") { alkort_bots::hint(&view) } else { Err(missing) };
        let hint = hint.map_err(refusal_of)?;
        Ok(VersionedHint { version: self.table.version, hint })
    }

    /// The first entry of a new match against the same bots.
    pub fn rematch(&self, around: &Surroundings<'_>) -> Result<Entry, Refusal> {
        first_entry(rematch_opening(&self.table, &self.owner)?, around)
    }
}

fn viewpoint<'a>(table: &'a Table, owner: &'a Key, presence: &Presence) -> Viewpoint<'a> {
    Viewpoint { table, attendance: presence.attendance(table, 0), key: Some(owner) }
}
