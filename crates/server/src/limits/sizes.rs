//! How large something may be, and how many may exist at once.

use alkort_coach::replay::MOST_RECORD_MEBIBYTES;

pub const HEAD_BYTES: usize = 64 << 10;
pub const BODY_BYTES: usize = 256 << 10;
/// Room for the largest record with every character escaped.
pub const RECORD_BODY_BYTES: usize = (6 * MOST_RECORD_MEBIBYTES) << 20;
pub const REVIEWS_WAITING: usize = 100;
pub const STREAMS_A_SEAT: usize = 16;
pub const SPECTATORS_A_TABLE: usize = 200;
pub const CONNECTIONS: usize = 30_000;
/// Messages that may wait for a slow reader before its stream is closed.
pub const STREAM_BACKLOG: usize = 128;
