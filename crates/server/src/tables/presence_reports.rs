//! What nodes tell each other of who is at a table.

use alkort_table::{Key, Millis, Sighting, Sightings};

pub fn write(sightings: &Sightings) -> String {
    serde_json::to_string(sightings).expect("every key is a string")
}

/// What the other nodes have seen.
#[derive(Default)]
pub struct Heard {
    pub sightings: Vec<(Key, Sighting)>,
    /// When a node with open streams will count as dead, unless it has shown life again.
    pub expires_at: Option<Millis>,
}

/// Takes each other node's report, with the time when that node last showed life. A node's streams count
/// for `lease` after that.
pub fn read(reports: Vec<(String, Millis)>, lease: Millis, now: Millis) -> Heard {
    let mut heard = Heard::default();
    for (report, alive_at) in reports {
        let expires_at = alive_at + lease;
        for (key, mut seen) in serde_json::from_str::<Sightings>(&report).unwrap_or_default() {
            if seen.streams > 0 && expires_at <= now {
                seen = Sighting { streams: 0, at: alive_at.max(seen.at), polling: false };
            } else if seen.streams > 0 {
                heard.expires_at = Some(heard.expires_at.map_or(expires_at, |other| other.min(expires_at)));
            }
            heard.sightings.push((key, seen));
        }
    }
    heard
}
