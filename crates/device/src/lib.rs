//! The engine in a browser's worker. Internal to the client: anything here may change in any release.
//!
//! Every call is JSON in and JSON out. `web/src/backend/device` supplies the time, entropy
//! and storage, and `calls.ts` there has the types of the calls.

mod coach_calls;
mod daily_calls;
mod json;
mod surroundings;
mod table_calls;
mod tables;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use coach_calls::call_coach;
pub use surroundings::Surroundings;
pub use table_calls::call_table;
pub use tables::OpenTables;
