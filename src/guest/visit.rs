//! One bot's stay at a table: it takes a seat, plays the match, and gives the seat up however that ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use alkort_lab::arena::{Entrant, Player};
use alkort_rules::{Seat, View};
use anyhow::{Context, anyhow, bail, ensure};

use super::invitation::Invitation;
use super::live_stream::{self, News};
use super::requests::{Failure, Requests, TableView};
use crate::words::joined;

/// A command with a typing error ends within this time, before the table has seen it.
const START_UP_WATCH: Duration = Duration::from_millis(300);
/// How often a wait checks for Ctrl-C and for the program's end.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
const RETRY_WAIT: Duration = Duration::from_secs(1);
/// How long it keeps trying to give the seat up while the server is unavailable.
const LEAVING_PATIENCE: Duration = Duration::from_secs(4);

pub struct Visit<'a> {
    pub bot: Entrant,
    pub player: Player,
    pub name: String,
    /// The first open seat if `None`.
    pub seat: Option<Seat>,
    /// How long a program may take over a move.
    pub timeout: Duration,
    /// Set by Ctrl-C.
    pub stop: &'a AtomicBool,
}

/// What one look at the table led to.
enum Progress {
    Waiting,
    Unavailable(String),
    Won { winners: Vec<Seat> },
}

impl Visit<'_> {
    pub fn run(mut self, invitation: Invitation) -> anyhow::Result<()> {
        let requests = Requests::new(invitation)?;
        thread::sleep(START_UP_WATCH);
        self.check_still_running()?;
        let seat = self.join(&requests)?;
        tell(format_args!("{} sits {seat:#}. Ctrl-C gives the seat up.", self.bot));
        let played = self.play_match(&requests);
        if let Ok(winners) = &played {
            let winners = joined(winners.iter().map(|seat| format!("{seat:#}")), " and ");
            tell(format_args!("The match is over, won by {winners}."));
        }
        // Also after the match, or a rematch would wait for a bot that has gone.
        leave(&requests);
        self.player.dismiss();
        played.map(drop)
    }

    fn join(&self, requests: &Requests) -> anyhow::Result<Seat> {
        let joined = requests.join(&self.name, self.seat).map_err(|failure| match &failure {
            Failure::Refused { code, .. } if code == "table-full" && self.seat.is_none() => {
                anyhow!("no seat is open; to take over from a built-in bot, name its seat with --seat")
            }
            Failure::Refused { code, .. } if code == "approval-needed" => {
                anyhow!("the host approves newcomers there, and must turn that off to let a bot in")
            }
            Failure::Refused { .. } => failure.into(),
            Failure::Unavailable(_) => {
                // The seat may have been given, and only the answer lost.
                let _ = requests.leave();
                failure.into()
            }
        });
        joined.with_context(|| format!("cannot join the table at {}", requests.invitation.server))
    }

    fn play_match(&mut self, requests: &Requests) -> anyhow::Result<Vec<Seat>> {
        let stream = live_stream::open(&requests.invitation, &requests.token);
        let mut next_look = Some(Instant::now());
        let (mut has_stream, mut has_stand_in, mut is_failing) = (true, false, false);
        loop {
            for news in stream.recv_timeout(POLL_INTERVAL).into_iter().chain(stream.try_iter()) {
                next_look = Some(Instant::now());
                match news {
                    News::Changed => {}
                    News::StoodInFor => has_stand_in = true,
                    News::Disconnected { cause } => {
                        has_stream = false;
                        tell(format_args!("Disconnected: {cause}. Trying again…"));
                    }
                    News::Reconnected => {
                        has_stream = true;
                        tell("Connected again.");
                    }
                    News::ShutOut { cause } => bail!("the bot has lost its seat: {cause}"),
                }
            }
            self.check_still_running()?;
            if next_look.is_none_or(|due| due > Instant::now()) {
                continue;
            }
            if has_stand_in && requests.reclaim().is_ok() {
                has_stand_in = false;
            }
            match self.move_if_on_turn(requests)? {
                Progress::Waiting => is_failing = false,
                Progress::Unavailable(cause) => {
                    if has_stream && !is_failing {
                        tell(format_args!("A request failed: {cause}. Trying again…"));
                    }
                    is_failing = true;
                }
                Progress::Won { winners } => return Ok(winners),
            }
            // Without the stream it keeps looking, so that a proxy that bars WebSockets cannot stall the table.
            next_look = (is_failing || !has_stream).then(|| Instant::now() + RETRY_WAIT);
        }
    }

    fn check_still_running(&mut self) -> anyhow::Result<()> {
        ensure!(!self.stop.load(Relaxed), "interrupted");
        self.player.check_running().with_context(|| self.bot.to_string())
    }

    /// A move names the version that it answers, so trying again after a failure never plays twice.
    fn move_if_on_turn(&mut self, requests: &Requests) -> anyhow::Result<Progress> {
        let (version, view) = match requests.look() {
            Ok(TableView { view: Some(View { winners: Some(winners), .. }), .. }) => {
                return Ok(Progress::Won { winners });
            }
            Ok(TableView { version, view: Some(view) }) if !view.legal.is_empty() => (version, view),
            Ok(_) => return Ok(Progress::Waiting),
            Err(Failure::Unavailable(cause)) => return Ok(Progress::Unavailable(cause)),
            Err(refusal) => bail!("the bot has lost its seat: {refusal}"),
        };
        let answer = self.player.ask(&view, self.timeout, self.stop);
        ensure!(!self.stop.load(Relaxed), "interrupted");
        let blame = |fault: &dyn Display| {
            anyhow!("{}: {fault}\nIt had been sent:\n{}", self.bot, serde_json::json!(view))
        };
        let choice = answer.map_err(|misconduct| blame(&misconduct))?;
        match requests.play(version, choice) {
            // After a conflict the table has moved on, and the stream says so.
            Ok(()) | Err(Failure::Refused { status: 409, .. }) => Ok(Progress::Waiting),
            Err(Failure::Unavailable(cause)) => Ok(Progress::Unavailable(cause)),
            Err(refusal) if !view.legal.contains(&choice) => {
                Err(blame(&format_args!("it made the illegal move {choice}: {refusal}")))
            }
            Err(refusal) => bail!("the server refused the move {choice}: {refusal}"),
        }
    }
}

fn leave(requests: &Requests) {
    let began = Instant::now();
    loop {
        match requests.leave() {
            Ok(()) => return tell("The seat is given up."),
            // The table or the seat is gone already.
            Err(Failure::Refused { status: 401 | 404, .. }) => return,
            Err(Failure::Unavailable(_)) if began.elapsed() < LEAVING_PATIENCE => thread::sleep(RETRY_WAIT),
            Err(failure) => {
                return tell(format_args!(
                    "The seat could not be given up: {failure}. In a minute the others can ask for a stand-in."
                ));
            }
        }
    }
}

/// A closed terminal must not stop the bot from leaving its seat, as `eprintln!` would.
fn tell(progress: impl Display) {
    let _ = writeln!(io::stderr(), "{progress}");
}
