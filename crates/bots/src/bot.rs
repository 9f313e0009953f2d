use alkort_rules::{Move, View};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::on_turn::{in_order, random_for, seat_on_turn};
use crate::{BotError, Effort, Level, beginner, expert, regular};

/// How often a level that lies between two others plays as the better of them.
const ATTENTION: f64 = 0.5;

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
        let seat = seat_on_turn(view)?;
        let view = &in_order(view);
        let choice = match self.level_for(view) {
            Level::Random => view.legal.choose(&mut random_for(view, self.seed)).copied(),
            Level::Beginner | Level::Casual => beginner::choose(view, seat, &mut random_for(view, self.seed)),
            Level::Regular => regular::choose(view, seat),
            Level::Strong | Level::Expert => return expert::choose(view, self.seed, self.effort),
        };
        choice.filter(|choice| view.legal.contains(choice)).ok_or(BotError::ImpossibleView)
    }

    /// Like [`choose`](Bot::choose), but a search goes on until `time_is_up`, whatever its effort. Its
    /// move then depends on the machine.
    pub fn choose_until(&self, view: &View, time_is_up: &dyn Fn() -> bool) -> Result<Move, BotError> {
        match self.level_for(&in_order(view)) {
            Level::Expert => expert::choose_until(view, self.seed, time_is_up),
            _ => self.choose(view),
        }
    }

    /// The level whose move it makes in a view that is [`in_order`]. So a level between two others has the
    /// habits of the weaker, half as often, and never a card that neither would play.
    fn level_for(&self, view: &View) -> Level {
        // With the same seed, the lapses of `beginner` would follow from this very draw.
        let is_attentive = || random_for(view, !self.seed).random_bool(ATTENTION);
        match self.level {
            Level::Casual if is_attentive() => Level::Regular,
            Level::Strong if is_attentive() => Level::Expert,
            Level::Strong => Level::Regular,
            level => level,
        }
    }
}
