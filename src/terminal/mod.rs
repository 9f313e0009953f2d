//! Playing, teaching and reviewing in a terminal, in the words that the browser uses.

mod invitation;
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

pub use invitation::invitation;
pub use language::Language;
pub use opponents::Opponents;
pub use people::People;
pub use review::Report;
pub use save_file::SaveFile;
pub use screen::Screen;
pub use session::Session;
