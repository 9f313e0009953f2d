//! Bots, hints, review and the arena. Internal to the `alkort` binary: anything here may change in any
//! release.
