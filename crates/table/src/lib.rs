//! All that can happen at a table, as pure functions. Internal to the `alkort` binary: anything here may
//! change in any release.
//!
//! A host gives [`decide`] a [`Request`], who makes it, the time and a source of deals. It gets a
//! [`Refusal`], or an [`Update`] whose [`Entry`] it stores. Then it takes the update's tables as its own,
//! and sends each viewer the message of his [`Viewpoint`]. [`bot_turn`] says when it should let a bot move.

mod admission;
mod bot_turn;
mod catalogue;
mod change;
mod credit;
mod evening_order;
mod evening_place;
mod frame;
mod help;
mod key;
mod limits;
mod listing;
mod log;
mod message;
mod names;
mod new_table;
mod pass_and_play;
mod play;
mod presence;
mod reasons;
mod refusal;
mod rematch;
mod request;
mod room;
mod room_state;
mod scene;
mod seating;
mod setup;
mod sheet;
mod summary;
mod switches;
mod table;
mod text;
mod update;

pub use bot_turn::{BotTurn, bot_turn};
pub use catalogue::Catalogue;
pub use change::{Change, ChatLine, DEFAULT_LEVEL, Millis, Occupant, Player, Switch, TableStart};
pub use evening_order::EveningOrder;
pub use evening_place::{DealKey, EveningPlace};
pub use frame::{Frame, Step};
pub use help::{CountedHand, TableHint, counted_hands, fingerprint, hint_view};
pub use key::Key;
pub use listing::Listing;
pub use log::{Corrupt, Entry, replay};
pub use message::{Live, TableView, Viewpoint};
pub use names::{tidy_name, told_apart};
pub use new_table::{NewTable, RulesChoice};
pub use pass_and_play::NewPassAndPlay;
pub use play::moves_before_last_of;
pub use presence::{Attendance, Presence, Sighting, Sightings};
pub use reasons::{DealerReason, ExtraRound, PopeReason};
pub use refusal::{Code, Refusal, RefusalCode};
pub use rematch::{DeletedRematch, rematch_start, require_finished};
pub use request::{Context, Request, decide};
pub use room::Room;
pub use scene::{Scene, SeatCard, TrickScene};
pub use setup::{Rung, Setup};
pub use sheet::{OpenHand, Round, RunName, SheetRow};
pub use summary::{Outcome, Summary};
pub use switches::Settings;
pub use table::{Effect, SKIPPING_LEVEL, Table};
pub use text::{parse, parse_level};
pub use update::{Applied, Update};
