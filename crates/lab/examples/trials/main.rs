//! Tries ways to make `expert` stronger. `docs/stronger.md` has the commands and their results.

mod candidate;
mod match_score;
mod networks;
mod stakes;
mod title;

use std::error::Error;
use std::io::{Write, stdout};
use std::ops::Range;

use alkort_bots::{Bot, BotError, Effort, Level};
use alkort_lab::best_response::Edges;
use alkort_lab::best_response::duel::{Chooser, edge_in_deal, remembering};
use alkort_rules::{Game, Move, Seat, View};

use candidate::Candidate;

const USAGE: &str = "\
usage: trials train GAME longer|league|search HANDS > FILE
       trials policy GAME FILE DEALS
       trials duel|beside-regular GAME FILE|mixed|belief|deeper|stakes DEALS EFFORT_PERCENT [DEALS_SKIPPED]";

/// No training or choice of settings has used the deals from here on.
const FIRST_SEED: u64 = 20_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let [step, game, subject, count, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let (game, count): (Game, u64) = (game.parse().map_err(|error| format!("{error}"))?, count.parse()?);
    let skipped: u64 = rest.get(1).map_or(Ok(0), |skipped| skipped.parse())?;
    let seeds = FIRST_SEED + skipped..FIRST_SEED + skipped + count;
    match (*step, rest) {
        ("train", []) => stdout().write_all(&networks::train(game, subject, count)?)?,
        ("policy", []) => println!("{}", networks::policy_edge(game, &networks::read(subject)?, count)),
        ("duel" | "beside-regular", [effort] | [effort, _]) if *subject == "stakes" => {
            let effort = Effort::Percent(effort.parse()?);
            let gains = match game.has_pope() {
                true => title::gains(game, effort, seeds)?,
                false => match_score::gains(game, effort, seeds, *step == "beside-regular")?,
            };
            println!("chance {}, result {}", gains.chance, gains.result);
        }
        ("duel" | "beside-regular", [effort] | [effort, _]) => {
            let (candidate, effort) = (Candidate::named(subject, game)?, Effort::Percent(effort.parse()?));
            println!("{}", edges(game, &candidate, effort, seeds, *step == "beside-regular")?);
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// What `candidate` wins from `expert`. Beside `regular`, both have that bot for a partner.
fn edges(
    game: Game,
    candidate: &Candidate,
    effort: Effort,
    seeds: Range<u64>,
    beside_regular: bool,
) -> Result<Edges, Box<dyn Error>> {
    let edge = |seed| {
        let expert = Bot::new(Level::Expert, 0).with_effort(effort);
        let expert = remembering(|view| expert.choose(view));
        let candidate = |view: &View| candidate.choose(view, effort);
        let first = |view: &View| partnered(&candidate, view, beside_regular);
        edge_in_deal(game, seed, &first, &|view| partnered(&expert, view, beside_regular))
    };
    Ok(Edges(seeds.map(edge).collect::<Result<_, _>>()?))
}

fn partnered(chooser: Chooser, view: &View, beside_regular: bool) -> Result<Move, BotError> {
    match view.seat {
        Some(Seat::South | Seat::West) if beside_regular => Bot::new(Level::Regular, 0).choose(view),
        _ => chooser(view),
    }
}
