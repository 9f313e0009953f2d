//! Times the seating of an evening's rounds, on a server that is running: see docs/evenings.md.

#[expect(dead_code, reason = "no stream is opened here")]
#[path = "load/client.rs"]
mod client;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;
use serde_json::{Value, json};

use client::Client;

#[derive(Parser)]
struct Args {
    /// Of an `alkort serve`
    address: SocketAddr,
    #[arg(long, default_value = "alkort")]
    game: String,
    #[arg(long, default_value_t = 200)]
    guests: usize,
    #[arg(long, default_value_t = 20)]
    rounds: usize,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Args { address, game, guests, rounds } = Args::parse();
    let (mut organiser, mut guest) = (Client::new(address), Client::new(address));
    let created: Value =
        organiser.post("evenings", &json!({"game": game, "rounds": rounds, "hands": 3})).await?.json()?;
    organiser.token = created["token"].as_str().map(str::to_owned);
    let evening = format!("evenings/{}", created["id"].as_str().context("the evening has no id")?);
    let requests = format!("{evening}/requests");
    for number in 0..guests {
        guest.token = Some(format!("{number:032x}"));
        guest.post(&requests, &json!({"type": "join", "name": format!("Guest {number}")})).await?.text()?;
    }

    let mut times = Vec::new();
    for round in 1..=rounds {
        let began = Instant::now();
        organiser.post(&requests, &json!({"type": "start-round", "round": round})).await?.text()?;
        until_phase(&mut guest, &evening, "playing").await?;
        times.push(began.elapsed());
        organiser.post(&requests, &json!({"type": "end-round", "round": round})).await?.text()?;
        until_phase(&mut guest, &evening, "over").await?;
    }
    times.sort();
    let (fastest, median, slowest) = (times[0], times[times.len() / 2], times[times.len() - 1]);
    println!("{rounds} rounds of {guests}, from the request until every table is stored and dealt:");
    println!("median {median:.0?}, from {fastest:.0?} to {slowest:.0?}");
    Ok(())
}

async fn until_phase(guest: &mut Client, evening: &str, phase: &str) -> Result<()> {
    while guest.get(evening).await?.json::<Value>()?["rounds"][0]["phase"] != phase {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    Ok(())
}
