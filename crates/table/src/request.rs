//! Everything that can be asked of a table, and the one function that answers.

use alkort_bots::Level;
use alkort_rules::{Move, Seat, Shuffler};

use crate::change::{Change, ChatLine, Millis, Player, Switch};
use crate::direction::{self, Direction};
use crate::key::Key;
use crate::presence::Presence;
use crate::refusal::{Refusal, RefusalCode};
use crate::table::Table;
use crate::text::ChatText;
use crate::update::Update;
use crate::{admission, play, rematch, seating, switches};

#[derive(Debug, Clone)]
pub enum Request {
    /// Sit down, by default in the first open seat.
    Join {
        player: Player,
        seat: Option<Seat>,
    },
    /// Ask for a seat that needs approval, or for one's own seat back.
    Apply {
        player: Player,
        seat: Seat,
    },
    /// Grant or decline the application of that number.
    Answer {
        number: u64,
        grant: bool,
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
        /// Refuse, rather than evict a person.
        unless_taken: bool,
    },
    /// As host, remove the guest of that name and keep him out.
    Remove {
        seat: Seat,
        name: String,
    },
    Leave,
    /// Have a bot stand in for a player who is away or idle.
    StandIn {
        seat: Seat,
    },
    /// Take the seat back from a stand-in, and the host's role if it is vacant.
    Reclaim,
    AllowHints {
        hints: bool,
    },
    /// As host, turn these on or off.
    Switch {
        switches: Vec<(Switch, bool)>,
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
    /// Name the follow-up table, unless someone else has just done so.
    LinkRematch {
        id: String,
        /// The one that was named until now.
        replaces: Option<String>,
    },
    /// It comes from the table's evening, never from a client.
    Direct(Direction),
}

impl Request {
    /// An evening decides who sits where and with what help, so its tables take only these.
    fn fits_an_evening(&self) -> bool {
        use Request::{BotMove, Direct, Move, Reclaim, Say, Skip, StandIn};
        matches!(
            self,
            Move { .. } | BotMove { .. } | Skip { .. } | Say { .. } | StandIn { .. } | Reclaim | Direct(_)
        )
    }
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
    if !request.fits_an_evening() {
        table.require_no_evening()?;
    }
    match *request {
        Request::Move { version, choice } => play::person_moves(table, asker()?, version, choice),
        Request::BotMove { version, choice } => Ok(play::bot_moves(table, version, choice)),
        Request::TakeBack { version } => play::take_back(table, asker()?, version),
        Request::Skip { hand } => play::skip(table, asker()?, hand),
        Request::AllowHints { hints } => {
            table.require_host(asker()?)?;
            Ok(vec![Change::Settings { hints }])
        }
        Request::LinkRematch { ref id, ref replaces } => Ok(rematch::link(table, id, replaces.as_deref())),
        // This leaves the code of the rest out of a host that has no use for it.
        _ if !cfg!(feature = "company") => Err(RefusalCode::Internal.because("this host seats one person")),
        Request::Direct(ref direction) => Ok(direction::follow(table, direction)),
        Request::Join { ref player, seat } => admission::join(table, player, seat),
        Request::Apply { ref player, seat } => admission::apply(table, player, seat),
        Request::Answer { number, grant } => admission::answer(table, asker()?, attendance(), number, grant),
        Request::ChangeSeat { seat } => seating::change_seat(table, asker()?, seat),
        Request::Start { level } => seating::start(table, asker()?, attendance(), level),
        Request::SetSeat { seat, level, unless_taken } => {
            seating::set_seat(table, asker()?, seat, level, unless_taken)
        }
        Request::Remove { seat, ref name } => seating::remove(table, asker()?, seat, name),
        Request::Leave => seating::leave(table, asker()?, attendance()),
        Request::StandIn { seat } => seating::stand_in(table, asker()?, seat, attendance()[seat]),
        Request::Reclaim => seating::reclaim(table, asker()?),
        Request::Switch { ref switches } => switches::set(table, asker()?, switches),
        Request::Say { ref text } => {
            let seat = table.seat_of(asker()?)?;
            if table.is_on(Switch::ChatOff) {
                return Err(RefusalCode::ChatOff.because("the chat is off until the host turns it on"));
            }
            let name = table.player_at(seat).map(|player| player.name.clone()).unwrap_or_default();
            Ok(vec![Change::Said(ChatLine { seat, name, text: text.as_str().to_owned() })])
        }
    }
}
