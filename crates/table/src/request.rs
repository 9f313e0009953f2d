//! Everything that can be asked of a table, and the one function that answers.

use alkort_bots::Level;
use alkort_rules::{Move, Seat, Shuffler};

use serde::Deserialize;

use crate::change::{Change, ChatLine, Millis, Player, Switch};
use crate::evening_order::{self, EveningOrder};
use crate::key::Key;
use crate::presence::Presence;
use crate::refusal::{Refusal, RefusalCode};
use crate::rematch::DeletedRematch;
use crate::switches::Settings;
use crate::table::Table;
use crate::text::checked_chat;
use crate::update::Update;
use crate::{admission, help, play, rematch, seating, switches};

/// A request that names a `version` is refused unless the game is still at that one, so it is safe to repeat.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema), schema(as = TableRequest))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// Sit down, by default in the first open seat. The request's token holds the seat from now on.
    Join {
        name: String,
        seat: Option<Seat>,
        /// The player is a program, and everyone is told so.
        #[serde(default)]
        bot: bool,
    },
    /// Ask for a seat that needs approval, or for one's own seat back.
    Apply {
        name: String,
        seat: Seat,
        #[serde(default)]
        bot: bool,
    },
    /// Grant or decline the application of that number.
    Answer { number: u64, grant: bool },
    /// Before the start, change places with an open seat or a bot.
    ChangeSeat { seat: Seat },
    /// Fill the open seats with bots.
    Start {
        #[cfg_attr(feature = "internal-openapi", schema(value_type = String))]
        level: Level,
    },
    /// As host, give a seat to a bot of that level, or vacate it.
    SetSeat {
        seat: Seat,
        #[cfg_attr(feature = "internal-openapi", schema(value_type = Option<String>))]
        level: Option<Level>,
        /// Refuse, rather than evict a person.
        unless_taken: bool,
    },
    /// As host, remove the guest of that name and keep him out.
    Remove { seat: Seat, name: String },
    /// Give up the seat for good.
    Leave,
    /// Have a bot stand in for a player who is away or idle.
    StandIn { seat: Seat },
    /// Take the seat back from a stand-in, and the host's role if it is vacant.
    Reclaim,
    /// As host, change the settings that are given.
    Configure { settings: Settings },
    Say {
        text: String,
        /// Any number that is new for this sender. The request is then safe to repeat.
        id: Option<u32>,
    },
    Move {
        version: u64,
        #[serde(rename = "move")]
        choice: Move,
    },
    /// As the only person at the table, undo one's last move of the hand in play.
    TakeBack { version: u64 },
    /// Have one's next move marked as helped, before a hint or the tutor looks at it.
    TakeHelp { version: u64 },
    /// As host, give a match that has ended with no Pope another round.
    PlayOn { version: u64 },
    /// Have the rest of one's cards played, in a hand whose result is settled. `hand` counts from 1.
    Skip { hand: usize },
    /// The answer to a [`BotTurn`](crate::BotTurn). This and the rest come from a host, never from a client.
    #[serde(skip)]
    BotMove { version: u64, choice: Move },
    /// Name the follow-up table, unless this one has changed since `seq`.
    #[serde(skip)]
    LinkRematch { id: String, seq: u64 },
    #[serde(skip)]
    UnlinkRematch(DeletedRematch),
    /// From the table's evening.
    #[serde(skip)]
    Order(EveningOrder),
}

impl Request {
    /// Whether it is about the people and not the match. If they have gone on to a rematch, a host asks it
    /// of their latest table too.
    pub fn concerns_later_matches(&self) -> bool {
        matches!(
            self,
            Request::Leave | Request::Remove { .. } | Request::Say { .. } | Request::Configure { .. }
        )
    }

    /// An evening decides who sits where and with what help, so its tables take only these.
    fn fits_an_evening(&self) -> bool {
        use Request::{BotMove, Move, Order, Reclaim, Say, Skip, StandIn};
        matches!(
            self,
            Move { .. } | BotMove { .. } | Skip { .. } | Say { .. } | StandIn { .. } | Reclaim | Order(_)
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
    let player = |name, bot| Ok::<_, Refusal>(Player { bot, ..Player::new(name, asker()?.clone())? });
    if !request.fits_an_evening() {
        table.require_no_evening()?;
    }
    if !matches!(request, Request::Move { .. } | Request::BotMove { .. }) {
        table.require_whole_match()?;
    }
    match *request {
        Request::Move { version, choice } => play::person_moves(table, asker()?, version, choice),
        Request::BotMove { version, choice } => Ok(play::bot_moves(table, version, choice)),
        Request::TakeBack { version } => play::take_back(table, asker()?, version),
        Request::Skip { hand } => play::skip(table, asker()?, hand),
        Request::TakeHelp { version } => help::take_help(table, asker()?, version),
        Request::PlayOn { version } => play::play_on(table, asker()?, version),
        Request::LinkRematch { ref id, seq } => Ok(rematch::link(table, id, seq)),
        Request::UnlinkRematch(ref deleted) => Ok(rematch::unlink(table, deleted)),
        Request::Order(ref order) => Ok(evening_order::follow(table, order)),
        Request::Join { ref name, seat, bot } => admission::join(table, &player(name, bot)?, seat),
        Request::Apply { ref name, seat, bot } => admission::apply(table, &player(name, bot)?, seat),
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
        Request::Configure { ref settings } => switches::set(table, asker()?, settings),
        Request::Say { ref text, id } => {
            let (text, seat) = (checked_chat(text)?, table.seat_of(asker()?)?);
            if id.is_some() && table.chat.iter().any(|line| (line.seat, line.id) == (seat, id)) {
                return Ok(Vec::new());
            }
            if table.is_on(Switch::ChatOff) {
                return Err(RefusalCode::ChatOff.because("the chat is off until the host turns it on"));
            }
            let name = table.player_at(seat).map(|player| player.name.clone()).unwrap_or_default();
            Ok(vec![Change::Said(ChatLine { seat, name, text, id })])
        }
    }
}
