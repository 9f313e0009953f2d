//! Playing and teaching in a terminal.

mod hint;
pub mod lesson;
mod menu;
mod narrator;
mod reply;
mod save_file;
mod score;
mod screen;
mod session;
mod voice;

pub use save_file::SaveFile;
pub use screen::Screen;
pub use session::Session;
