//! Lessons, puzzles, replay and review. Internal to the `alkort` binary: anything here may change in any
//! release.

pub mod daily;
mod excerpt;
pub mod lessons;
pub mod pad;
pub mod progress;
pub mod puzzle;
pub mod puzzle_play;
pub mod replay;
pub mod review;
pub mod rulebook;
