//! Retrains the expert's weights from self-play, one game to a core.
//!
//! `cargo run --release -p alkort-lab --example train [HANDS]`

use std::error::Error;
use std::path::Path;

use alkort_bots::networks::TRAINED;
use alkort_lab::training::{train, usual_hands};
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let hands: Option<u64> = std::env::args()
        .nth(1)
        .map(|text| text.parse().map_err(|_| format!("{text:?} is not a number of hands")))
        .transpose()?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../bots/src/expert/weights");
    TRAINED.into_par_iter().try_for_each(|game| {
        let mut tenths = 0;
        let weights = train(game, hands.unwrap_or(usual_hands(game)), |done| {
            if (done * 10.0) as u32 > tenths {
                tenths = (done * 10.0) as u32;
                eprintln!("{game}: {}%", tenths.min(10) * 10);
            }
        });
        std::fs::write(folder.join(format!("{game}.bin")), weights)
    })?;
    Ok(())
}
