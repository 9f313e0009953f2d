//! What nodes tell each other of who is at a table.

use alkort_table::{Sighting, Sightings};

use super::state::{TableLog, TableState};
use crate::clock::millis;
use crate::error::Result;
use crate::logs::Hosted;
use crate::services::Services;

/// Tells the other nodes who is here, without holding up the table's moves. False if that failed.
pub async fn report(hosted: &Hosted<TableState>) -> bool {
    let Some(shared) = hosted.services.store.shared() else { return true };
    let sightings = {
        let mut state = hosted.lock().await;
        if !std::mem::take(&mut state.presence_is_unreported) {
            return true;
        }
        serde_json::to_string(state.presence.here()).expect("every key is a string")
    };
    let failed = shared.write_presence(&hosted.id, &sightings).await.is_err();
    hosted.lock().await.presence_is_unreported |= failed;
    !failed
}

/// Reads what the other nodes have seen if that is stale, and says whether that brought any news.
pub async fn catch_up(services: &Services, state: &mut TableLog) -> Result<bool> {
    let Some(shared) = services.store.shared().filter(|_| state.presence_is_stale) else { return Ok(false) };
    let nodes = shared.read_presence(&state.table.id).await.map_err(|error| state.note_failure(error))?;
    let (now, mut elsewhere, mut expiries) = (services.clock.now(), Vec::new(), Vec::new());
    for (sightings, alive_at) in nodes {
        // A node's streams count only for a while after its last sign of life.
        let expires_at = alive_at + millis(services.delays.lease());
        for (key, mut seen) in serde_json::from_str::<Sightings>(&sightings).unwrap_or_default() {
            if seen.streams > 0 && expires_at <= now {
                seen = Sighting { streams: 0, at: alive_at.max(seen.at), polling: false };
            } else if seen.streams > 0 {
                expiries.push(expires_at);
            }
            elsewhere.push((key, seen));
        }
    }
    let is_news = elsewhere != state.presence.elsewhere;
    state.presence.elsewhere = elsewhere;
    state.presence_expires_at = expiries.into_iter().min();
    state.presence_is_stale = false;
    Ok(is_news)
}
