//! The calls about the daily deals and challenges. `play` and `link` are the texts that the page keeps.

use alkort_coach::daily::{Calendar, Challenge, Comparison, Day, Deals, Play};
use alkort_table::{Refusal, parse};
use serde::Deserialize;

use crate::json::json;
use crate::surroundings::Surroundings;

/// `today` is the date where the player is, which the time alone does not give.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum DailyCall {
    Calendar { plays: Vec<String>, today: Day },
    Begin { game: String, day: Option<Day>, today: Day },
    Advance { play: String, choice: Option<String> },
    Compare { play: String, name: String, links: Vec<String> },
    WriteLink { play: String, name: String, answering: Option<String> },
    OpenLink { link: String, today: Day },
    CompareInLink(String),
}

pub fn call_daily(call: DailyCall, around: &Surroundings<'_>) -> Result<String, Refusal> {
    Ok(match call {
        DailyCall::Calendar { plays, today } => json(&Calendar::of(&plays, today)),
        DailyCall::Begin { game, day, today } => {
            let [a, b, c, d, ..] = around.deal_key;
            let deals = match day {
                Some(day) => Deals::of_day(parse(&game)?, day)?,
                None => Deals::fresh(parse(&game)?, u32::from_le_bytes([a, b, c, d]))?,
            };
            json(&Play::new(deals, today).saved())
        }
        DailyCall::Advance { play, choice } => {
            json(&Play::read(&play)?.advance(choice.as_deref().map(parse).transpose()?)?)
        }
        DailyCall::Compare { play, name, links } => {
            json(&Comparison::of_play(&Play::read(&play)?, &name, &links)?)
        }
        DailyCall::WriteLink { play, name, answering } => {
            json(&Challenge::of(&Play::read(&play)?, &name, answering.as_deref())?.text())
        }
        DailyCall::OpenLink { link, today } => json(&Challenge::read(&link)?.invitation(today)?),
        DailyCall::CompareInLink(link) => json(&Comparison::of_result(&Challenge::read(&link)?)?),
    })
}
