//! How large something may be, and how many may exist at once.

use alkort_coach::replay::MOST_RECORD_MEBIBYTES;

pub const HEAD_BYTES: usize = 64 << 10;
pub const BODY_BYTES: usize = 256 << 10;
/// Room for the largest record with every character escaped.
pub const RECORD_BODY_BYTES: usize = (6 * MOST_RECORD_MEBIBYTES) << 20;
/// Room for the largest record as the server writes it out, which may be longer than it came.
pub const NEW_TABLE_BODY_BYTES: usize = (2 * MOST_RECORD_MEBIBYTES) << 20;
/// A body this small is never refused because of others' uploads.
pub const UNCOUNTED_BODY_BYTES: usize = 4 << 10;
/// A practice table counts as one more new table for each so many bytes of its request.
pub const BYTES_COUNTED_AS_A_TABLE: usize = 16 << 10;
/// How many open tables the list shows.
pub const LISTED_TABLES: usize = 50;
pub const SUMMARIES_A_REQUEST: usize = 100;
pub const REVIEWS_WAITING: usize = 100;
pub const STREAMS_A_SEAT: usize = 16;
pub const SPECTATORS_A_TABLE: usize = 200;
pub const CONNECTIONS: usize = 30_000;
/// Messages that may wait for a slow reader before its stream is closed.
pub const STREAM_BACKLOG: usize = 128;
