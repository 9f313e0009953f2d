//! Bringing a table in memory up to date with the store.

use std::time::Duration;

use super::loading::load;
use super::presence_reports;
use super::services::Services;
use super::stale::StaleFlag;
use super::state::{Condition, TableState};
use crate::clock::millis;
use crate::store::{Page, StoreError};

/// The node that stored a move plays the bot that follows. The others wait this long for it, in
/// case it has died.
const WAIT_FOR_OTHER_NODES_BOT: Duration = Duration::from_secs(2);

/// Reads the log if it is stale, and says whether that brought any news.
pub async fn log(services: &Services, stale: &StaleFlag, state: &mut TableState) -> Result<bool, StoreError> {
    let Some(refresh) = stale.begin_refresh() else { return Ok(false) };
    let (last_entry, version) = (state.history.last_entry, state.table.version);
    let store = &services.store;
    loop {
        match store.read(&state.table.id, state.history.last_entry).await? {
            Page::Entries { entries, has_more } => {
                if state.condition == Condition::Whole {
                    state.replay(&entries, services.clock.now());
                }
                if has_more && state.condition == Condition::Whole {
                    continue;
                }
            }
            Page::Diverged => {
                tracing::warn!("the database has lost a table's latest changes, so the table goes back");
                match load(store, &state.table.id).await? {
                    Some(loaded) => state.start_again_from(loaded, services.clock.now()),
                    None => state.close(Condition::Deleted),
                }
            }
            Page::NoSuchLog => state.close(Condition::Deleted),
        }
        break;
    }
    if state.table.version != version {
        state.bots_wait_until = services.clock.now() + millis(WAIT_FOR_OTHER_NODES_BOT);
    }
    refresh.finish();
    Ok(state.history.last_entry != last_entry)
}

/// Reads what the other nodes have seen if that is stale, and says whether that brought any news.
pub async fn presence(
    services: &Services,
    stale: &StaleFlag,
    state: &mut TableState,
) -> Result<bool, StoreError> {
    let Some(shared) = services.store.shared() else { return Ok(false) };
    let Some(refresh) = stale.begin_refresh() else { return Ok(false) };
    let reports = shared.read_presence(&state.table.id).await?;
    let now = services.clock.now();
    let heard = presence_reports::read(reports, millis(services.delays.lease()), now);
    let is_news = heard.sightings != state.presence.elsewhere;
    state.presence.elsewhere = heard.sightings;
    state.reports_expire_at = heard.expires_at;
    state.take_attendance(now);
    refresh.finish();
    Ok(is_news)
}
