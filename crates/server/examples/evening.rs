//! Times the seating of an evening's rounds and then a guest's poll, on a server that is running.
//! `docs/developing/performance.md` has the command and its result.

#[expect(dead_code, reason = "no stream is opened here")]
#[path = "load/client.rs"]
mod client;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use client::Client;

const HANDS: usize = 3;
const CHANGES_POLLED: usize = 20;

#[derive(Parser)]
struct Args {
    /// Of an `alkort serve`
    address: SocketAddr,
    #[arg(long, default_value = "alkort")]
    game: String,
    #[arg(long, default_value_t = 200)]
    guests: usize,
    #[arg(long, default_value_t = 30)]
    rounds: usize,
    /// Deal every table the same cards
    #[arg(long)]
    same_cards: bool,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Args { address, game, guests, rounds, same_cards } = Args::parse();
    let (mut organiser, mut guest) = (Client::new(address), Client::new(address));
    let plan = json!({"game": game, "rounds": rounds, "hands": HANDS, "same_cards": same_cards});
    let created: Value = organiser.post("evenings", &plan).await?.json()?;
    organiser.token = created["token"].as_str().map(str::to_owned);
    let evening = format!("evenings/{}", created["id"].as_str().context("the evening has no id")?);
    let requests = format!("{evening}/requests?history=false");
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
        write_results(&mut organiser, &evening, &requests).await?;
    }
    println!("Seating {guests}, until every table is stored and dealt: {}", spread(times));

    // After each change every guest polls, so every answer has news.
    let (mut times, mut first_times, mut largest) = (Vec::new(), Vec::new(), 0);
    for change in 0..CHANGES_POLLED {
        organiser.post(&requests, &json!({"type": "door", "open": change % 2 == 1})).await?.text()?;
        for number in 0..guests {
            guest.token = Some(format!("{number:032x}"));
            let began = Instant::now();
            largest = largest.max(guest.get(&format!("{evening}/brief?seq=0")).await?.text()?.len());
            times.push(began.elapsed());
        }
        first_times.push(times[times.len() - guests]);
    }
    println!("A guest's poll after {rounds} rounds, there and back: {}", spread(times));
    println!("The first after each change: {}", spread(first_times));
    println!("The largest answer, before compression: {largest} bytes");
    Ok(())
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [low, median, high] = [5, 50, 95].map(|percent| times[times.len() * percent / 100]);
    format!("median {median:.2?}, 90% from {low:.2?} to {high:.2?}")
}

/// Gives each table of the latest round a full result.
async fn write_results(organiser: &mut Client, evening: &str, requests: &str) -> Result<()> {
    let view: Value = organiser.get(&format!("{evening}?history=false")).await?.json()?;
    let round = &view["rounds"][0];
    let mut random = ChaCha8Rng::seed_from_u64(view["seq"].as_u64().unwrap_or_default());
    for table in round["tables"].as_array().context("the round has no tables")? {
        let hands = [(); HANDS].map(|()| {
            let winner = &table["seats"][random.random_range(0..2)]["seat"];
            json!({"winner": winner, "tricks": {"N": random.random_range(0..=9), "E": 0}})
        });
        let score = json!({
            "type": "score", "round": round["number"], "table": table["number"], "revision": table["revision"],
            "first_dealer": "N", "hands": hands,
        });
        organiser.post(requests, &score).await?.text()?;
    }
    Ok(())
}

async fn until_phase(guest: &mut Client, evening: &str, phase: &str) -> Result<()> {
    while guest.get(&format!("{evening}/brief")).await?.json::<Value>()?["phase"] != phase {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    Ok(())
}
