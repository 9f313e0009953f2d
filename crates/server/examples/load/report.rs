//! The measurements, and their summary.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::Args;
use crate::process::Usage;

#[derive(Default)]
pub struct Samples {
    /// From when a move at a table of people was due until all four seats had it.
    moves: Vec<Duration>,
    /// How many of them arrived inside the window.
    arrived: u32,
    hands: BTreeSet<u32>,
    /// From the move before until the person had the bot's.
    pub bot_moves: Vec<Duration>,
    pub reviews_finished: u32,
    /// Because the queue was full.
    pub reviews_refused: u32,
}

impl Samples {
    pub fn note_move(&mut self, took: Duration, hand: u32, arrived_in_window: bool) {
        self.moves.push(took);
        self.hands.insert(hand);
        self.arrived += u32::from(arrived_in_window);
    }

    pub fn report(
        self,
        args: &Args,
        idle: Option<Usage>,
        server: Option<Usage>,
        generator: Option<Usage>,
    ) -> Result<Value> {
        ensure!(self.arrived > 0, "no move was measured; raise --rate or --seconds");
        let a_second = |count: f64| tenths(count / args.seconds as f64);
        let cpu_percent = |usage: Usage| a_second(100.0 * usage.cpu.as_secs_f64());
        let mut report = json!({
            "moves_a_second": a_second(self.arrived.into()),
            "move_ms": percentiles(self.moves),
            "hands": [self.hands.first(), self.hands.last()],
            "generator_cpu_percent": generator.map(cpu_percent),
            "server": server.zip(idle).map(|(server, idle)| json!({
                "cpu_percent": cpu_percent(server),
                "cpu_us_a_move": (server.cpu / self.arrived).as_micros(),
                "peak_mb": tenths(server.peak_bytes as f64 / 1e6),
                "kb_a_table": (server.peak_bytes - idle.peak_bytes) / 1_000 / u64::from(args.tables + args.expert_tables),
            })),
        });
        if args.expert_tables > 0 {
            report["experts"] = json!({
                "moves_a_second": a_second(self.bot_moves.len() as f64),
                "move_ms": percentiles(self.bot_moves),
                "reviews_finished": self.reviews_finished,
                "reviews_refused": self.reviews_refused,
            });
        }
        Ok(report)
    }
}

fn percentiles(mut times: Vec<Duration>) -> Value {
    times.sort_unstable();
    let at = |percent: usize| {
        let rank = (times.len() * percent).div_ceil(100).checked_sub(1)?;
        Some(tenths(times[rank].as_secs_f64() * 1e3))
    };
    json!({"p50": at(50), "p99": at(99), "max": at(100)})
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}
