use std::time::{Duration, Instant};

use alkort_bots::{Bot, BotError};
use alkort_rules::{Move, View};

/// A built-in bot that may be given a time to think, in place of its fixed amount of work.
#[derive(Debug, Clone, Copy)]
pub struct TimedBot {
    pub bot: Bot,
    pub think_time: Option<Duration>,
}

impl TimedBot {
    pub fn choose(&self, view: &View) -> Result<Move, BotError> {
        let Some(think_time) = self.think_time else { return self.bot.choose(view) };
        let started = Instant::now();
        self.bot.choose_until(view, &|| started.elapsed() >= think_time)
    }
}
