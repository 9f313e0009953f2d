//! Studies the mistakes that the review flags. `docs/developing/review.md` has the commands.
//!
//! Each step reads and writes lines of JSON, so that a hand is reviewed only once.

mod collect;
mod habits;
mod play_out;
mod players;
mod verdict;

use std::io::stdin;

use serde::Serialize;
use serde::de::DeserializeOwned;

const USAGE: &str = "\
usage: mistakes collect FIRST_SEED END_SEED       > mistakes.jsonl
       mistakes habits                            < mistakes.jsonl
       mistakes play-out EFFORT_PERCENT MOST_DEALS < mistakes.jsonl > outcomes.jsonl
       mistakes verdict                           < outcomes.jsonl";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["collect", first, end] => (first.parse()?..end.parse()?).flat_map(collect::mistakes).for_each(write),
        ["habits"] => habits::print(&read()?),
        ["play-out", effort, most_deals] => {
            let (effort, most_deals) = (effort.parse()?, most_deals.parse()?);
            read()?.into_iter().map(|mistake| play_out::outcome(mistake, effort, most_deals)).for_each(write);
        }
        ["verdict"] => verdict::print(&read()?),
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
    Ok(())
}

fn read<T: DeserializeOwned>() -> serde_json::Result<Vec<T>> {
    serde_json::Deserializer::from_reader(stdin().lock()).into_iter().collect()
}

fn write(line: impl Serialize) {
    println!("{}", serde_json::to_string(&line).expect("every key is a string"));
}

/// A share with Wilson's 95% interval.
fn share(count: usize, of: usize) -> String {
    const Z: f64 = 1.96;
    let (trials, rate) = (of as f64, count as f64 / of as f64);
    let scale = 100.0 / (1.0 + Z * Z / trials);
    let centre = scale * (rate + Z * Z / (2.0 * trials));
    let reach = scale * Z * (rate * (1.0 - rate) / trials + Z * Z / (4.0 * trials * trials)).sqrt();
    format!("{count} of {of}, {:.1}% ({:.1} to {:.1})", 100.0 * rate, centre - reach, centre + reach)
}

/// The mean of two or more samples, and its standard error.
fn mean_and_error(samples: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let samples: Vec<f64> = samples.into_iter().collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let spread: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    (mean, (spread / (count * (count - 1.0))).sqrt())
}
