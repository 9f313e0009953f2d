//! What happens at a table without a request: catching up, presence, listing, bots and eviction.

use std::sync::Arc;
use std::time::Duration;

use alkort_rules::Move;
use alkort_table::{BotTurn, Request, bot_turn};

use super::hosted::HostedTable;
use super::presence_reports;
use super::state::Condition;
use crate::clock::millis;

const RETRY_AFTER_FAILURE: Duration = Duration::from_secs(1);

/// Runs until `evict` has dropped the table from memory.
pub async fn run(hosted: Arc<HostedTable>, evict: impl Fn(&Arc<HostedTable>) -> bool) {
    let services = &hosted.services;
    let kept_for = millis(services.delays.evict);
    while !services.closing.is_cancelled() {
        let has_reported = report_presence(&hosted).await & report_listing(&hosted).await;
        let mut state = hosted.state.lock().await;
        if state.reports_expire_at.is_some_and(|time| time <= services.clock.now()) {
            hosted.mark_presence_stale();
        }
        let store_works = hosted.refresh(&mut state).await.is_ok() && has_reported;

        let now = services.clock.now();
        let evict_at = if state.condition == Condition::Deleted { now } else { state.used_at + kept_for };
        state.take_attendance(now);
        if state.list_entry.is_unreported {
            hosted.wake_upkeep.notify_one();
        }
        if evict_at <= now && state.list_entry.is_withdrawn() && evict(&hosted) {
            return;
        }
        let bot_may_think = store_works && !state.bot_is_thinking && state.bots_wait_until <= now;
        if bot_may_think && let Some(turn) = bot_turn(&state.table, &state.presence, now) {
            state.bot_is_thinking = true;
            let unstored = state.unstored_bot_move.take().filter(|&(version, _)| version == turn.version);
            tokio::spawn(move_bot(Arc::clone(&hosted), turn, unstored.map(|(_, choice)| choice)));
        }

        let wake_at = [evict_at, state.bots_wait_until]
            .into_iter()
            .filter(|&time| time > now)
            .chain(state.presence.next_change_at(&state.table, now))
            .chain(state.reports_expire_at)
            .fold(now + kept_for, Ord::min);
        drop(state);
        if store_works {
            tokio::time::timeout(services.clock.until(wake_at), hosted.wake_upkeep.notified()).await.ok();
        } else {
            tokio::time::sleep(RETRY_AFTER_FAILURE).await;
        }
    }
}

/// Tells the other nodes who is here, without holding up the table's moves. False if that failed.
async fn report_presence(hosted: &HostedTable) -> bool {
    let Some(shared) = hosted.services.store.shared() else { return true };
    let report = {
        let mut state = hosted.state.lock().await;
        if !std::mem::take(&mut state.presence_is_unreported) {
            return true;
        }
        presence_reports::write(state.presence.here())
    };
    let failed = shared.write_presence(&hosted.id, &report).await.is_err();
    hosted.state.lock().await.presence_is_unreported |= failed;
    !failed
}

/// Tells the other nodes whether this one lists the table. False if that failed.
async fn report_listing(hosted: &HostedTable) -> bool {
    let report = {
        let entry = &mut hosted.state.lock().await.list_entry;
        if !std::mem::take(&mut entry.is_unreported) {
            return true;
        }
        entry.shown().map(|listing| serde_json::json!(listing).to_string())
    };
    let Some(shared) = hosted.services.store.shared() else { return true };
    let failed = shared.write_listing(&hosted.id, report.as_deref()).await.is_err();
    hosted.state.lock().await.list_entry.is_unreported |= failed;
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
            let mut state = Arc::clone(&hosted.state).lock_owned().await;
            state.unstored_bot_move = Some((version, choice));
            state.bots_wait_until = hosted.services.clock.now() + millis(RETRY_AFTER_FAILURE);
            state
        }
    };
    state.bot_is_thinking = false;
    hosted.wake_upkeep.notify_one();
}
