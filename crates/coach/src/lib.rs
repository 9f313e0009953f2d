//! Lessons, puzzles, replay and review. Internal to the `alkort` binary: anything here may change in any
//! release.

pub mod puzzle;
pub mod review;
