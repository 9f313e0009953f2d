//! Everything that can be asked of a table, and the one function that answers.

use alkort_bots::Level;
use alkort_rules::{Move, Seat, Shuffler};

use crate::change::{Change, ChatLine, Millis, Player};
use crate::key::Key;
use crate::presence::Presence;
use crate::refusal::Refusal;
use crate::table::Table;
use crate::text::ChatText;
use crate::update::Update;
use crate::{play, seating};

#[derive(Debug, Clone)]
pub enum Request {
    /// Sit down, by default in the first open seat.
    Join {
        player: Player,
        seat: Option<Seat>,
    },
    /// Before the start, change places with an open seat or a bot.
    ChangeSeat {
        seat: Seat,
    },
    /// Fill the open seats with bots.
    Start {
        level: Level,
    },
    /// As host, give a seat to a bot of that level, or vacate it.
    SetSeat {
        seat: Seat,
        level: Option<Level>,
    },
    Leave,
    /// Have a bot stand in for a player who is away or idle.
    StandIn {
        seat: Seat,
    },
    /// Take the seat back from a stand-in.
    Reclaim,
    AllowHints {
        hints: bool,
    },
    Say {
        text: ChatText,
    },
    /// `version` is that of the game which the move answers.
    Move {
        version: u64,
        choice: Move,
    },
    /// The answer to a [`BotTurn`](crate::BotTurn). It comes from the host, never from a client.
    BotMove {
        version: u64,
        choice: Move,
    },
    TakeBack {
        version: u64,
    },
    /// Have the rest of one's cards played, in a hand whose result is settled. `hand` counts from 1.
    Skip {
        hand: usize,
    },
    /// Name the follow-up table, unless there is one already.
    LinkRematch {
        id: String,
    },
}

/// All that a host supplies besides the request.
pub struct Context<'a> {
    /// Who asks; `None` for a bot, or for someone with no token.
    pub asker: Option<&'a Key>,
    pub now: Millis,
    pub presence: &'a Presence,
    /// Called only when a hand is to be dealt.
    pub deals: &'a (dyn Fn() -> Shuffler + Sync),
}

/// What `request` would do to `table`; `None` if that is nothing.
pub fn decide(table: &Table, request: &Request, context: &Context<'_>) -> Result<Option<Update>, Refusal> {
    let changes = changes_for(table, request, context)?;
    if changes.is_empty() {
        return Ok(None);
    }
    Update::new(table, changes, context.now, context.deals).map(Some)
}

fn changes_for(table: &Table, request: &Request, context: &Context<'_>) -> Result<Vec<Change>, Refusal> {
    let asker = || context.asker.ok_or_else(Refusal::bad_token);
    let attendance = || context.presence.attendance(table, context.now);
    match *request {
        Request::Join { ref player, seat } => seating::join(table, player, seat),
        Request::ChangeSeat { seat } => seating::change_seat(table, asker()?, seat),
        Request::Start { level } => {
            let is_away = |host| context.presence.is_away(table, host, context.now);
            seating::start(table, asker()?, level, table.host_seat().is_some_and(is_away))
        }
        Request::SetSeat { seat, level } => seating::set_seat(table, asker()?, seat, level),
        Request::Leave => seating::leave(table, asker()?),
        Request::StandIn { seat } => seating::stand_in(table, asker()?, seat, attendance()[seat]),
        Request::Reclaim => seating::reclaim(table, asker()?),
        Request::AllowHints { hints } => {
            table.require_host(asker()?)?;
            Ok(vec![Change::Settings { hints }])
        }
        Request::Say { ref text } => {
            let seat = table.seat_of(asker()?)?;
            let name = table.player_at(seat).map(|player| player.name.clone()).unwrap_or_default();
            Ok(vec![Change::Said(ChatLine { seat, name, text: text.as_str().to_owned() })])
        }
        Request::Move { version, choice } => play::person_moves(table, asker()?, version, choice),
        Request::BotMove { version, choice } => Ok(play::bot_moves(table, version, choice)),
        Request::TakeBack { version } => play::take_back(table, asker()?, version),
        Request::Skip { hand } => play::skip(table, asker()?, hand),
        Request::LinkRematch { ref id } => match table.rematch {
            Some(_) => Ok(Vec::new()),
            None => Ok(vec![Change::Rematch { id: id.clone() }]),
        },
    }
}
