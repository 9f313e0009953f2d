use alkort_rules::{Move, View};
use rand::seq::IndexedRandom;

use crate::expert::networks;
use crate::on_turn::{in_order, random_for, seat_on_turn};
use crate::{BotError, Effort, Level, beginner, expert, regular};

/// A built-in player. It keeps nothing between moves: the same view, seed and effort give the same move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bot {
    level: Level,
    seed: u64,
    effort: Effort,
}

impl Bot {
    pub fn new(level: Level, seed: u64) -> Bot {
        Bot { level, seed, effort: Effort::Default }
    }

    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Bot {
        Bot { effort, ..self }
    }

    /// One of the view's legal moves.
    pub fn choose(&self, view: &View) -> Result<Move, BotError> {
        match self.level {
            Level::Expert => expert::choose(view, self.seed, self.effort),
            _ => self.choose_without_search(view),
        }
    }

    /// Like [`choose`](Bot::choose), but `expert` answers that its network is missing. A program that calls
    /// only this one leaves the search out, which makes a browser's first download smaller.
    pub fn choose_without_search(&self, view: &View) -> Result<Move, BotError> {
        let seat = seat_on_turn(view)?;
        let view = &in_order(view);
        let choice = match self.level {
            Level::Random => view.legal.choose(&mut random_for(view, self.seed)).copied(),
            Level::Beginner => beginner::choose(view, seat, &mut random_for(view, self.seed)),
            Level::Regular => regular::choose(view, seat),
            Level::Expert => return Err(BotError::NetworkMissing { name: networks::name_for(view.game()) }),
        };
        choice.filter(|choice| view.legal.contains(choice)).ok_or(BotError::ImpossibleView)
    }

    /// Like [`choose`](Bot::choose), but `expert` thinks until `time_is_up`, whatever its effort. Its
    /// move then depends on the machine.
    pub fn choose_until(&self, view: &View, time_is_up: &dyn Fn() -> bool) -> Result<Move, BotError> {
        match self.level {
            Level::Expert => expert::choose_until(view, self.seed, time_is_up),
            _ => self.choose(view),
        }
    }
}
