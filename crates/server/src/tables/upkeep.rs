//! What happens at a table without a request: catching up, presence, listing, bots and eviction.

use std::sync::Arc;
use std::time::Duration;

use alkort_rules::Move;
use alkort_table::{BotTurn, Request, bot_turn};

use super::hosted::HostedTable;
use super::shared_presence;
use super::state::TableState;
use crate::clock::millis;
use crate::logs::Cache;

const RETRY_AFTER_FAILURE: Duration = Duration::from_secs(1);

/// Runs until the table has left memory.
pub async fn run(hosted: Arc<HostedTable>, cache: Arc<Cache<TableState>>) {
    let services = &hosted.services;
    loop {
        let has_reported = shared_presence::report(&hosted).await & report_listing(&hosted).await;
        let mut state = hosted.lock().await;
        if state.presence_expires_at.is_some_and(|time| time <= services.clock.now()) {
            state.presence_is_stale = true;
        }
        let store_works = hosted.refresh(&mut state).await.is_ok() && has_reported;

        let now = services.clock.now();
        state.take_attendance(now);
        if state.list_entry.is_unreported {
            hosted.wake_upkeep.notify_one();
        }
        if state.list_entry.is_withdrawn() && cache.evict(&hosted, &state) {
            return;
        }
        let bot_may_think = store_works && !state.bot_is_thinking && state.bots_wait_until <= now;
        if bot_may_think && let Some(turn) = bot_turn(&state.table, &state.presence, now) {
            state.bot_is_thinking = true;
            let unstored = state.unstored_bot_move.take().filter(|&(version, _)| version == turn.version);
            tokio::spawn(move_bot(Arc::clone(&hosted), turn, unstored.map(|(_, choice)| choice)));
        }

        let wake_at = [hosted.evict_at(&state), state.bots_wait_until]
            .into_iter()
            .filter(|&time| time > now)
            .chain(state.presence.next_change_at(&state.table, now))
            .chain(state.presence_expires_at)
            .fold(now + millis(services.delays.evict), Ord::min);
        drop(state);
        if store_works {
            tokio::time::timeout(services.clock.until(wake_at), hosted.wake_upkeep.notified()).await.ok();
        } else {
            tokio::time::sleep(RETRY_AFTER_FAILURE).await;
        }
    }
}

/// Tells the other nodes whether this one lists the table. False if that failed.
async fn report_listing(hosted: &HostedTable) -> bool {
    let listing = {
        let entry = &mut hosted.lock().await.list_entry;
        if !std::mem::take(&mut entry.is_unreported) {
            return true;
        }
        entry.shown().map(|listing| serde_json::json!(listing).to_string())
    };
    let Some(shared) = hosted.services.store.shared() else { return true };
    let failed = shared.write_listing(&hosted.id, listing.as_deref()).await.is_err();
    hosted.lock().await.list_entry.is_unreported |= failed;
    !failed
}

async fn move_bot(hosted: Arc<HostedTable>, BotTurn { level, version, view }: BotTurn, chosen: Option<Move>) {
    let choice = match chosen {
        Some(choice) => choice,
        None => hosted.services.bots.choose(level, view).await,
    };
    let mut state = match hosted.carry_out(None, Request::BotMove { version, choice }).await {
        Ok(state) => state,
        Err(_) => {
            let mut state = hosted.lock().await;
            state.unstored_bot_move = Some((version, choice));
            state.bots_wait_until = hosted.services.clock.now() + millis(RETRY_AFTER_FAILURE);
            state
        }
    };
    state.bot_is_thinking = false;
    hosted.wake_upkeep.notify_one();
}
