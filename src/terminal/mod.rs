//! Playing, teaching and reviewing in a terminal, in the words that the browser uses.

mod audience;
mod invitation;
mod keyboard;
mod language;
mod menu;
mod narrator;
mod opponents;
mod people;
mod reply;
mod review;
pub mod rules_text;
mod save_file;
mod score;
mod screen;
mod session;
#[cfg(test)]
mod tests;
mod turn;

pub use audience::Audience;
pub use invitation::{invitation, usual_causes};
pub use language::Language;
pub use opponents::{Opponents, Partners};
pub use people::{People, Person};
pub use review::MatchReview;
pub use save_file::SaveFile;
pub use screen::Screen;
pub use session::Session;
pub use turn::Help;
