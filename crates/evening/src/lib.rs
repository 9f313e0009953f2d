//! Card evenings, as pure functions. Internal to the `alkort` binary: anything here may change in any release.
//!
//! An [`Evening`] is what its log adds up to, like a table. A host gives [`decide`] a [`Request`], and stores
//! the [`Update`] that comes out. The tables have logs of their own. [`table_duty`] and [`round_duty`] say what
//! must be done next to keep them and the evening in step, so a host can carry on after any crash.

mod brief;
mod change;
mod claims;
mod duty;
mod evening;
mod guest;
mod guests;
mod limits;
mod plan;
mod points;
mod progress;
mod request;
mod result;
mod round;
mod rounds;
mod scoring;
mod seating;
mod spreadsheet;
mod standings;
mod table_info;
mod update;
mod view;

pub use brief::EveningBrief;
pub use duty::{Duty, RoundNews, round_duty, table_duty};
pub use evening::Evening;
pub use plan::NewEvening;
pub use progress::TableProgress;
pub use request::{Consequence, Context, Request, decide};
pub use spreadsheet::{Separator, standings_csv};
pub use update::Update;
pub use view::{EveningPad, EveningView};
