//! A player who always wants his latest hand reviewed.

use std::time::Duration;

use anyhow::Result;
use hyper::StatusCode;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::{Instant, sleep};

use crate::client::Client;
use crate::run::{Run, Window};

const ASK_EVERY: Duration = Duration::from_secs(1);

/// `finished` names a table and a hand.
pub async fn keep_asking(
    run: &Run,
    window: Window,
    mut finished: watch::Receiver<Option<(String, u32)>>,
) -> Result<()> {
    let mut client = Client::new(run.address);
    while finished.changed().await.is_ok() {
        let Some((id, hand)) = finished.borrow_and_update().clone() else { continue };
        let record = client.get(&format!("tables/{id}/record")).await?;
        let request = json!({"record": record.text()?, "hand": hand, "seat": "N"});
        loop {
            let answer = client.post("reviews", &request).await?;
            let counts = u32::from(window.has(Instant::now()));
            if answer.status == StatusCode::TOO_MANY_REQUESTS {
                run.samples.borrow_mut().reviews_refused += counts;
                break;
            }
            if !answer.json::<Value>()?["review"].is_null() {
                run.samples.borrow_mut().reviews_finished += counts;
                break;
            }
            sleep(ASK_EVERY).await;
        }
    }
    Ok(())
}
