#![allow(dead_code)]

#[path = "../../../rules/tests/support/mod.rs"]
pub mod matches;
#[path = "../../../rules/tests/support/redeal.rs"]
pub mod redeal;

use alkort_bots::Bot;
use alkort_rules::{Match, Move, Record, Rules, Shuffler, View};

/// North leads, here and in Treikort.
pub const ALKORT: &str = r#"
    game = "alkort"
    [[hand]]
    dealer = "W"
    N = "KD 9H AC KC JC 7C 7D 3C 2C"
    E = "4C AD KH QC JD 8C 6C 4D 2D"
    S = "2H 9D AH QD JH 8D 6D 4H 3D"
    W = "8S AS KS QH 9C 7H 6H 3H 2S"
    stock = "QS JS 9S 8H 6S 4S 3S 7S"
"#;
pub const TREIKORT: &str = r#"
    game = "treikort"
    [[hand]]
    dealer = "E"
    N = "QC 2S AC AD JC 6C 6D 8C 7C"
    E = "KD 2H 4C AH JD JH 6H 8D 7D"
    S = "8S 9H 9D AS JS 6S 8H 7H 7S"
"#;
/// North may take the stock.
pub const WEAK: &str = r#"
    game = "alkort-two"
    [[hand]]
    dealer = "S"
    N = "8C 7C KC KH QC QD 3C 3D 2C"
    S = "KD 9H AC JC 6C 7D 4D 3H 2D"
    stock = "2H 4C 8S 9D AD AH AS JD JH JS 6D 6H 6S 8D 8H 7H 7S KS QH QS 9C 9S 4H 4S 3S 2S"
"#;

pub fn after(deal: &str, moves: &str) -> Match {
    format!("{deal}\nmoves = '{moves}'").parse::<Record>().unwrap().played
}

pub fn view_on_turn(played: &Match) -> View {
    played.view(played.turn()).unwrap()
}

/// Each state of a match between copies of `bot`, with the move that it made there.
pub fn self_play(rules: Rules, seed: u64, bot: Bot) -> Vec<(Match, Move)> {
    let (shuffler, mut played, mut steps) = (Shuffler::from_seed(seed), Match::new(rules), Vec::new());
    while played.winners().is_none() {
        if played.turn().is_none() {
            shuffler.deal_next(&mut played).unwrap();
        }
        let choice = bot.choose(&view_on_turn(&played)).unwrap();
        steps.push((played.clone(), choice));
        played.play(choice).unwrap();
    }
    steps
}
