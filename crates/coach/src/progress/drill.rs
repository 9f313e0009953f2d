//! One of the player's own mistakes, set again at growing intervals until he gets it right.

use alkort_bots::{BotError, Unit};
use alkort_rules::{Match, Move, View};
use alkort_table::{Millis, Scene, Setup};
use serde::Serialize;

use crate::review::Decision;

const MINUTE: Millis = 60 * 1000;
const DAY: Millis = 24 * 60 * MINUTE;
/// How long a position rests after so many right answers in a row. After one more it is learnt.
const RESTS: [Millis; 3] = [10 * MINUTE, DAY, 4 * DAY];

pub struct Drill {
    view: View,
    number: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct DrillQuestion {
    pub setup: Setup,
    pub scene: Scene,
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct DrillAnswer {
    pub unit: Unit,
    /// The answer is right unless this is a mistake.
    pub decision: Decision,
    /// Right answers in a row, this one included.
    pub streak: usize,
    /// When to set it again; `None` once it is learnt.
    #[cfg_attr(feature = "internal-openapi", schema(required, value_type = Option<i64>))]
    pub due: Option<Millis>,
}

impl Drill {
    /// The position before move `number`, counted from 1, of hand `index`, as its player saw it.
    pub fn at(whole: &Match, index: usize, number: usize) -> Option<Drill> {
        let then = whole.rewound(index, number.checked_sub(1)?)?;
        Some(Drill { view: then.view(Some(then.turn()?))?, number })
    }

    pub fn question(&self) -> DrillQuestion {
        DrillQuestion { setup: Setup::of(self.view.rules), scene: Scene::of(&self.view) }
    }

    /// `streak` is the count of right answers in a row before this one.
    pub fn answer(&self, choice: Move, streak: usize, now: Millis) -> Result<DrillAnswer, BotError> {
        let decision = Decision::judge(&self.view, self.number, choice)?;
        let streak = if decision.mistake { 0 } else { streak + 1 };
        let due = RESTS.get(streak).map(|rest| now + rest);
        Ok(DrillAnswer { unit: Unit::of(self.view.game()), decision, streak, due })
    }
}
