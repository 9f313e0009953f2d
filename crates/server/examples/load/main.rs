//! Starts a server on loopback, plays matches on it through the public API, kills it, and checks
//! that a new one has every move. `docs/developing/performance.md` has the method and the figures.

mod client;
mod copies;
mod process;
mod report;
mod reviewer;
mod run;
mod table;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use alkort_server::Database;
use anyhow::{Context, Result, ensure};
use clap::{Parser, value_parser};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use sqlx::postgres::PgConnectOptions;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use process::{Server, Usage};
use run::{Players, Run, Window};

/// For the whole run, whatever the server does.
const TIME_LIMIT: Duration = Duration::from_secs(30 * 60);

#[derive(Parser)]
pub struct Args {
    /// A SQLite file, or a postgres:// URL on loopback; the matches stay in it
    database: String,
    /// The binary to measure [default: the one that was built with this program]
    #[arg(long)]
    server: Option<PathBuf>,
    /// Tables of four people
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=3_000))]
    tables: u32,
    /// Their moves a second in total; with 0 everyone answers at once
    #[arg(long, default_value_t = 1_000, value_parser = value_parser!(u32).range(..=100_000))]
    rate: u32,
    /// More tables, where one person answers three experts at once and asks for reviews
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=1_000))]
    expert_tables: u32,
    /// Points that win a match
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..=100))]
    target: u32,
    /// Each table of people first plays on to a random point in this hand
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=100))]
    hand: u32,
    /// Seconds of play before measuring
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(..=60))]
    warm_up: u64,
    /// Seconds measured
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Store this many copies of a finished match before the restart
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=1_000_000))]
    copies: u32,
}

// One thread, so that the generator never takes more than one core from the server.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    ensure!(args.hand <= args.target, "a match may end before that --hand; raise --target to match");
    if let Ok(Database::Postgres(url)) = args.database.parse() {
        let options: PgConnectOptions = url.parse()?;
        ensure!(["127.0.0.1", "localhost"].contains(&options.get_host()), "PostgreSQL must be on 127.0.0.1");
    }
    let sockets = u64::from(8 * args.tables + 4 * args.expert_tables + 200);
    ensure!(rlimit::increase_nofile_limit(sockets)? >= sockets, "raise `ulimit -Hn` to {sockets}");
    let report = timeout(TIME_LIMIT, LocalSet::new().run_until(measure(args))).await;
    println!("{:#}", report.context("the run took more than half an hour")??);
    Ok(())
}

async fn measure(args: Args) -> Result<Value> {
    let server = Server::start(&args)?;
    let (start_up, idle) = (server.start_up, server.usage());
    let run = Rc::new(Run::new(args, server.address));
    let (args, mut tables) = (&run.args, JoinSet::new());
    for number in 0..args.tables + args.expert_tables {
        let players = if number < args.tables { Players::People } else { Players::Experts };
        tables.spawn_local(Rc::clone(&run).keep_playing(players, number));
    }
    let playing = async {
        let mut matches = Vec::new();
        while let Some(played) = tables.join_next().await {
            matches.extend(played??);
        }
        anyhow::Ok(matches)
    };
    let (matches, [server_used, generator_used]) =
        tokio::try_join!(playing, async { Ok(time(&run, &server).await) })?;

    drop(server);
    if args.copies > 0 {
        let finished = matches.iter().find(|witnessed| witnessed.is_over);
        let finished = finished.context("no match finished, so there is none to copy")?;
        copies::store(&args.database, &finished.id, args.copies).await?;
    }
    let server = Server::start(args)?;
    let checks = stream::iter(&matches).map(|witnessed| witnessed.check_stored(server.address));
    checks.buffer_unordered(8).try_collect::<()>().await?;

    let mut report = run.samples.take().report(args, idle, server_used, generator_used)?;
    report["start_up_ms"] = json!({"first": start_up.as_millis(), "after_kill": server.start_up.as_millis()});
    report["found_after_kill"] = json!({
        "matches": matches.len(),
        "moves": matches.iter().map(|witnessed| witnessed.cards.len()).sum::<usize>(),
    });
    Ok(report)
}

/// Starts play once every table is ready. Returns what the server and this process use in the window.
async fn time(run: &Run, server: &Server) -> [Option<Usage>; 2] {
    while run.unready.get() > 0 {
        sleep(Duration::from_millis(50)).await;
    }
    let from = Instant::now() + Duration::from_secs(run.args.warm_up);
    let until = from + Duration::from_secs(run.args.seconds);
    run.window.set(Window { from, until }).ok();
    sleep_until(from).await;
    eprintln!("measuring for {} s", run.args.seconds);
    let usage = || [server.usage(), Usage::of(std::process::id())];
    let before = usage();
    sleep_until(until).await;
    let after = usage();
    [0, 1].map(|process| Some(after[process]?.since(before[process]?)))
}
