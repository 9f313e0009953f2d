//! Trains a best response to a level in each game, and prints what it wins:
//! `cargo run --release -p alkort-lab --example best_response LEVEL DEALS [GAME]…`.

use std::env;
use std::error::Error;

use alkort_bots::Level;
use alkort_bots::networks::TRAINED;
use alkort_lab::best_response::{BestResponse, Edges, Plan};
use alkort_rules::Game;

/// No deal from here on was used to choose the method's settings.
const FIRST_SEED: u64 = 9_000_000;
const DEALS_BETWEEN_REPORTS: u64 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [opponent, deals, games @ ..] = &arguments[..] else {
        return Err("name a level and a number of deals, and then any games".into());
    };
    let opponent: Level = opponent.parse().map_err(|error| format!("{error}"))?;
    let deals: u64 = deals.parse().map_err(|_| format!("{deals:?} is not a number of deals"))?;
    let games = games.iter().map(|game| game.parse::<Game>().map_err(|error| format!("{error}")));
    let games: Vec<Game> = games.collect::<Result<_, _>>()?;
    for &game in if games.is_empty() { &TRAINED[..] } else { &games } {
        measure(game, opponent, deals)?;
    }
    Ok(())
}

fn measure(game: Game, opponent: Level, deals: u64) -> Result<(), Box<dyn Error>> {
    let response = BestResponse::train(game, opponent, Plan::usual(opponent))?;
    println!(
        "{game}: the imitation foresees {:.1}% of {opponent}'s choices",
        100.0 * response.share_foreseen
    );
    let (mut edges, mut gains) = (Edges::default(), Edges::default());
    for deal in 1..=deals {
        let result = response.play(FIRST_SEED + deal)?;
        edges.0.push(result.responder);
        gains.0.push(result.responder - result.expert);
        if deal % DEALS_BETWEEN_REPORTS == 0 || deal == deals {
            println!("{game}, {deal} deals: edge over {opponent} {edges}; more than expert's by {gains}");
        }
    }
    Ok(())
}
