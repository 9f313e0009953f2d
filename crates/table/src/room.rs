//! The people at a table, as one viewer is told of them.

use alkort_rules::{BySeat, Seat};
use serde::Serialize;

use crate::admission::may_answer;
use crate::change::{Occupant, Switch};
use crate::credit::FormerOccupant;
use crate::help::{CountedHand, counted_hands};
use crate::key::Key;
use crate::play::can_play_on;
use crate::presence::Attendance;
use crate::room_state::News;
use crate::seating::may_start;
use crate::setup::Setup;
use crate::table::Table;

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum SeatKind {
    Open,
    Human,
    Bot,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct SeatInfo {
    seat: Seat,
    #[cfg_attr(feature = "internal-openapi", schema(inline))]
    kind: SeatKind,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    name: Option<String>,
    /// Of the bot, or of the stand-in.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    level: Option<String>,
    /// The player, or the latecomer, is an outside program that joined as a bot.
    bot: bool,
    connected: bool,
    stand_in: bool,
    /// The player has been away, or idle on turn, for long enough.
    can_stand_in: bool,
    /// The player has skipped to the result of the hand in play.
    skipping: bool,
    /// A latecomer who takes over at the next deal.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    next_name: Option<String>,
}

/// Who played a seat's earlier hands, where that is not whoever sits there now. The `kind` is `open` for
/// the hands that a practice table took from a record.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct FormerInfo {
    seat: Seat,
    /// From 1. His first hand is the one after the last of the seat's entry before.
    last_hand: usize,
    #[cfg_attr(feature = "internal-openapi", schema(inline))]
    kind: SeatKind,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    name: Option<String>,
    /// It was an outside program that joined as a bot.
    bot: bool,
    /// It was the viewer.
    you: bool,
}

/// A request for a seat that awaits an answer.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct ApplicationInfo {
    number: u64,
    seat: Seat,
    name: String,
    /// The seat is a person's, and the applicant says that he is that person.
    is_claim: bool,
    /// The viewer may grant or decline it.
    can_answer: bool,
    /// The people who could answer it, now or when they come. With none, the applicant waits in vain.
    awaits: Vec<Seat>,
}

/// A table's place in a card evening.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct EveningPlaceInfo {
    /// The evening's.
    id: String,
    round: usize,
    table: usize,
    /// Other tables play the same cards, so only this one's players see them.
    sealed: bool,
}

/// Who sits where, and the table's settings.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Room {
    id: String,
    setup: Setup,
    seats: Vec<SeatInfo>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    host: Option<Seat>,
    started: bool,
    practice: bool,
    hints: bool,
    /// The id of the follow-up table, where the same tokens work.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    rematch: Option<String>,
    /// The token's seat, also while it waits for the next deal.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    you: Option<Seat>,
    /// The viewer's finished hands that count toward his progress.
    counted_hands: Vec<CountedHand>,
    /// The people share one device.
    pass_and_play: bool,
    /// The viewer is the table's only human, or the people who share a device have allowed it.
    can_take_back: bool,
    /// The match has ended with no Pope, and the host may give it another round.
    can_play_on: bool,
    /// The viewer may fill the open seats with bots.
    can_start: bool,
    /// The match has its winners, or an evening's table has finished its round.
    over: bool,
    /// Newcomers must apply for a seat.
    approval: bool,
    /// Anyone can find the table, while a person is there and a seat is to be had.
    listed: bool,
    /// The players may chat.
    chat: bool,
    /// Nobody counts as away, and no bot stands in.
    unhurried: bool,
    applications: Vec<ApplicationInfo>,
    /// Oldest first.
    former: Vec<FormerInfo>,
    /// The latest few, oldest first.
    news: Vec<News>,
    /// The tables that this one is a rematch of, newest first. Their tokens work here.
    follows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evening: Option<EveningPlaceInfo>,
}

fn kind_and_name(occupant: &Occupant) -> (SeatKind, Option<String>) {
    match occupant {
        Occupant::Open => (SeatKind::Open, None),
        Occupant::Human { player, .. } => (SeatKind::Human, Some(player.name.clone())),
        Occupant::Bot { .. } => (SeatKind::Bot, None),
    }
}

impl FormerInfo {
    fn of(former: &FormerOccupant, viewer: Option<&Key>) -> FormerInfo {
        let (kind, name) = kind_and_name(&former.occupant);
        let you = former.occupant.player().is_some_and(|player| Some(&player.key) == viewer);
        let bot = former.occupant.player().is_some_and(|player| player.bot);
        FormerInfo { seat: former.seat, last_hand: former.last_hand, kind, name, bot, you }
    }
}

impl SeatInfo {
    fn of(table: &Table, seat: Seat, attendance: Attendance) -> SeatInfo {
        let (kind, name) = kind_and_name(&table.seats[seat]);
        SeatInfo {
            seat,
            kind,
            name,
            level: table.bot_at(seat).map(|level| level.to_string()),
            bot: table.has_outside_bot(seat),
            connected: attendance.connected,
            stand_in: table.has_stand_in(seat),
            can_stand_in: attendance.can_stand_in,
            skipping: table.skipping[seat],
            next_name: table.waiting[seat].as_ref().map(|player| player.name.clone()),
        }
    }
}

impl Room {
    pub(crate) fn of(table: &Table, attendance: BySeat<Attendance>, viewer: Option<&Key>) -> Room {
        let seats = table.game().seats().iter();
        let you = viewer.and_then(|key| table.seat_of(key).ok());
        let pass_and_play = table.is_on(Switch::PassAndPlay);
        let plays_alone = viewer.and_then(|key| table.playing_seat(key)).is_some()
            && table.has_one_human()
            && table.fixed_hands().is_none();
        let applications = table.applications().map(|(seat, application)| ApplicationInfo {
            number: application.number,
            seat,
            name: application.player.name.clone(),
            is_claim: table.player_at(seat).is_some(),
            can_answer: you.is_some_and(|you| may_answer(table, attendance, you, seat)),
            awaits: table
                .players()
                // Someone who has lost his seat cannot answer his own request for it.
                .filter(|&(judge, player)| !player.bot && (judge != seat || attendance[seat].present))
                .map(|(judge, _)| judge)
                .filter(|&judge| may_answer(table, attendance, judge, seat))
                .collect(),
        });
        Room {
            id: table.id.clone(),
            setup: Setup { hands: table.fixed_hands(), ..Setup::of(table.played.rules()) },
            seats: seats.map(|&seat| SeatInfo::of(table, seat, attendance[seat])).collect(),
            host: table.host_seat(),
            started: table.is_started(),
            practice: table.practice,
            hints: table.hints,
            rematch: table.rematch.clone(),
            you,
            counted_hands: viewer.map(|key| counted_hands(table, key)).unwrap_or_default(),
            pass_and_play,
            can_take_back: if pass_and_play { table.is_on(Switch::TakeBack) } else { plays_alone },
            can_play_on: can_play_on(table),
            can_start: !table.is_started() && you.is_some_and(|you| may_start(table, attendance, you)),
            over: table.is_over(),
            approval: table.is_on(Switch::Approval),
            listed: table.is_on(Switch::Listed),
            chat: !table.is_on(Switch::ChatOff),
            unhurried: table.is_on(Switch::Unhurried),
            applications: applications.collect(),
            former: table.room.former.iter().map(|former| FormerInfo::of(former, viewer)).collect(),
            news: table.room.news.iter().cloned().collect(),
            follows: table.room.follows.clone(),
            evening: table.evening_place().map(|place| EveningPlaceInfo {
                id: place.evening.clone(),
                round: place.round,
                table: place.table,
                sealed: table.is_sealed(),
            }),
        }
    }
}
