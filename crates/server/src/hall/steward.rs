//! What happens at a table without a request: catching up, presence, bots and eviction.

use std::sync::Arc;
use std::time::Duration;

use alkort_bots::Level;
use alkort_rules::{Seat, View};

use super::{Hosted, State};
use crate::clock::{self, Millis, millis};

/// How long to wait after the database has failed.
const RETRY: Duration = Duration::from_secs(1);

/// Runs for as long as the table is in memory.
pub async fn attend(hosted: Arc<Hosted>) {
    let hall = &hosted.hall;
    while !hall.closing.is_cancelled() {
        let has_told = tell_presence(&hosted).await;
        let mut state = hosted.state.lock().await;
        let in_order = sync(&hosted, &mut state).await && has_told;
        let now = clock::now();
        let evict_at = if state.deleted { now } else { state.used_at + millis(hall.delays.evict) };
        if evict_at <= now && hall.evict(&hosted, &state.table.id) {
            return;
        }
        state.take_attendance();
        if in_order && let Some(turn) = bot_turn(&state, now) {
            state.bot_is_thinking = true;
            tokio::spawn(move_bot(Arc::clone(&hosted), turn));
        }
        let stand_ins = Seat::ALL.map(|seat| state.presence.stand_in_at(&state.table, seat));
        let wake_at = [evict_at, state.bots_wait_until]
            .into_iter()
            .chain(stand_ins.into_iter().flatten())
            .filter(|&time| time > now)
            .chain(state.presence.lease_ends)
            .fold(now + millis(hall.delays.evict), Millis::min);
        drop(state);
        if in_order {
            tokio::time::timeout(clock::until(wake_at), hosted.bell.notified()).await.ok();
        } else {
            tokio::time::sleep(RETRY).await;
        }
    }
}

/// Reads what the other nodes have written. False if that failed.
async fn sync(hosted: &Hosted, state: &mut State) -> bool {
    if state.presence.lease_ends.is_some_and(|time| time <= clock::now()) {
        hosted.doubt_presence();
    }
    hosted.catch_up(state).await.is_ok()
}

/// Tells the other nodes who is here, without holding up the table's moves. False if that failed.
async fn tell_presence(hosted: &Hosted) -> bool {
    let Some(shared) = hosted.hall.store.shared() else { return true };
    let (id, report) = {
        let mut state = hosted.state.lock().await;
        if !std::mem::take(&mut state.presence.untold) {
            return true;
        }
        (state.table.id.clone(), state.presence.report())
    };
    let failed = shared.write_presence(&id, &report).await.is_err();
    hosted.state.lock().await.presence.untold |= failed;
    !failed
}

struct BotTurn {
    level: Level,
    version: u64,
    view: View,
}

fn bot_turn(state: &State, now: Millis) -> Option<BotTurn> {
    let table = &state.table;
    let seat = table.played.turn().filter(|_| !state.bot_is_thinking && state.bots_wait_until <= now)?;
    let level = table.bot_at(seat)?;
    let is_wanted = match table.seats[seat].player() {
        Some(_) => state.presence.anyone_present(table),
        None => table.players().next().is_some(),
    };
    is_wanted.then_some(BotTurn { level, version: table.version, view: table.played.view(Some(seat))? })
}

async fn move_bot(hosted: Arc<Hosted>, BotTurn { level, version, view }: BotTurn) {
    let seat = view.seat;
    let choice = hosted.hall.bots.choose(level, view).await;
    let moved = hosted.change(None, move |State { table, .. }| {
        // While it thought, the owner may have come back, or another node may have moved.
        let is_due = table.version == version && seat.and_then(|seat| table.bot_at(seat)).is_some();
        if is_due { table.play_for(seat, version, choice) } else { Ok(Vec::new()) }
    });
    let failed = moved.await.is_err();
    if failed {
        tokio::time::sleep(RETRY).await;
    }
    hosted.state.lock().await.bot_is_thinking = false;
    hosted.bell.notify_one();
}
