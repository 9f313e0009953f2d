//! `alkort check`: replays records.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::process::ExitCode;

use alkort_rules::{Move, Record, Seat, Tally};
use serde::Serialize;

use crate::record_file;
use crate::words::{counted, joined, printable};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Records of matches, in TOML
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    record_file::report_each(&args.files, args.json, |record| Ok(Replay::of(record)))
}

#[derive(Serialize)]
struct Replay {
    turn: Option<Seat>,
    legal: Vec<Move>,
    winners: Option<Vec<Seat>>,
    hands: Vec<HandReplay>,
    #[serde(skip)]
    record: Record,
}

#[derive(Serialize)]
struct HandReplay {
    dealer: Seat,
    trick_winners: Vec<Seat>,
    points: Option<Tally>,
    pope: Option<Seat>,
}

impl Replay {
    fn of(record: Record) -> Replay {
        let played = &record.played;
        let hands = played.hands().enumerate().map(|(index, hand)| HandReplay {
            dealer: hand.deal().dealer(),
            trick_winners: hand.trick_winners().collect(),
            points: hand.points(),
            pope: played.pope_after(index),
        });
        Replay {
            turn: played.turn(),
            legal: played.legal_moves(),
            winners: played.winners(),
            hands: hands.collect(),
            record,
        }
    }

    fn name(&self, seat: Seat) -> String {
        match &self.record.players[seat] {
            Some(name) => format!("{} ({seat:#})", printable(name)),
            None => seat.name().to_owned(),
        }
    }

    /// One count for each side: "N+S 1, E+W 0".
    fn by_side(&self, tally: Tally) -> String {
        let game = self.record.played.rules().game();
        let sides = tally.iter().filter_map(|(seat, count)| match game.partner_of(seat) {
            Some(partner) => (seat < partner).then(|| format!("{seat}+{partner} {count}")),
            None => Some(format!("{seat} {count}")),
        });
        joined(sides, ", ")
    }
}

impl Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let played = &self.record.played;
        writeln!(f, "a legal record of {}, {}", played.rules().game(), counted(self.hands.len(), "hand"))?;
        for (index, hand) in self.hands.iter().enumerate() {
            write!(f, "  hand {}: {:#} dealt", index + 1, hand.dealer)?;
            if !hand.trick_winners.is_empty() {
                write!(f, "; tricks to {}", joined(&hand.trick_winners, " "))?;
            }
            match hand.points {
                Some(points) => write!(f, "; points {}", self.by_side(points))?,
                None => write!(f, "; unfinished")?,
            }
            if hand.points.is_some() && played.decides_pope(index) {
                write!(f, "; {} is Pope", hand.pope.map_or("nobody", Seat::name))?;
            }
            writeln!(f)?;
        }
        if played.finished_hands() > 0 {
            let titles = played.titles().map(|titles| format!("; titles {}", self.by_side(titles)));
            writeln!(f, "  in all: points {}{}", self.by_side(played.totals()), titles.unwrap_or_default())?;
        }
        match (&self.winners, self.turn, played.next_dealer()) {
            (Some(winners), ..) => {
                writeln!(f, "  won by {}", joined(winners.iter().map(|&seat| self.name(seat)), " and "))
            }
            (None, Some(seat), _) => {
                let moves = joined(self.legal.iter().map(|choice| format!("{choice:#}")), " ");
                writeln!(f, "  {} to move: {moves}", self.name(seat))
            }
            (None, None, Some(dealer)) => writeln!(f, "  {} deals next", self.name(dealer)),
            (None, None, None) => Ok(()),
        }
    }
}
