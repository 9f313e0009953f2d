//! The ids of copies, and a way to choose between two.

use alkort_table::fingerprint;
use serde::Serialize;

/// What has been changed on two devices is kept in both forms. Their ids share the part before this.
const COPY_MARK: char = '_';

pub(super) fn root_of(id: &str) -> &str {
    id.split_once(COPY_MARK).map_or(id, |(root, _)| root)
}

/// `id` if that is free, and else the id of a copy with this content.
pub(super) fn free_id(id: &str, content: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut free = id.to_owned();
    while is_taken(&free) {
        free = format!("{}{COPY_MARK}{}", root_of(id), fingerprint(&format!("{free}{content}")));
    }
    free
}

/// Settles a tie the same way on every device.
pub(super) fn json(item: &impl Serialize) -> String {
    serde_json::to_string(item).expect("every key is a string")
}
