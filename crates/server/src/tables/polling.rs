//! A stream that is opened anew for each batch of messages. The client holds all its state, so any node can answer.

use std::sync::Arc;

use alkort_table::{Key, Live};
use hyper_tungstenite::tungstenite::Utf8Bytes;
use tokio::time::{sleep, timeout};

use super::hosted::HostedTable;
use super::streams::{Outgoing, text_of};
use super::subscription::{mark_of, subscribe};
use crate::error::Result;

/// The messages that the client lacks, or else the next that come, or else a ping; and his next mark.
pub async fn poll(
    hosted: &Arc<HostedTable>,
    key: Option<Key>,
    after: Option<u64>,
    mark: Option<String>,
) -> Result<(Vec<Utf8Bytes>, String)> {
    let heartbeat = hosted.services.delays.heartbeat;
    let (mut subscription, mut messages) = subscribe(hosted, key, after, mark).await?;
    let first = match messages.is_empty() {
        true => timeout(heartbeat, subscription.queue.recv()).await.ok().flatten(),
        false => None,
    };

    // Messages are queued under this lock, so the mark stands for exactly those that are taken.
    let state = hosted.lock().await;
    let is_cut_off = subscription.queue.is_closed();
    subscription.queue.close();
    let mark = if is_cut_off { String::new() } else { mark_of(&state) };
    drop(state);
    for outgoing in first.into_iter().chain(std::iter::from_fn(|| subscription.queue.try_recv().ok())) {
        match outgoing {
            Outgoing::Message(text) => messages.push(text),
            Outgoing::Close(why) if messages.is_empty() => return Err(*why),
            // The next poll is refused for the same reason.
            Outgoing::Close(_) => break,
        }
    }
    if messages.is_empty() {
        messages.push(text_of(&Live::Ping));
    }

    // He counts as connected until his next poll has had time to arrive.
    hosted.services.spawn(async move {
        sleep(heartbeat / 2).await;
        drop(subscription);
    });
    Ok((messages, mark))
}
