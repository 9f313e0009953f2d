//! What the organiser chooses for an evening.

use alkort_bots::Level;
use alkort_rules::{Game, ROUND_HANDS, Rules};
use alkort_table::{DEFAULT_LEVEL, Refusal, RefusalCode, RulesChoice, parse_level, tidy_name};
use serde::{Deserialize, Serialize};

use crate::limits::{MOST_GUESTS, MOST_HANDS, MOST_ROUNDS, MOST_TABLES};

/// The highest that the rules allow.
const TARGET_OUT_OF_REACH: usize = 100;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Partners {
    #[default]
    Rotate,
    Stay,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Plan {
    pub title: String,
    /// Those of every table.
    #[serde(flatten)]
    pub rules: Rules,
    pub rounds: usize,
    /// In a round.
    pub hands: usize,
    #[cfg_attr(feature = "internal-openapi", schema(inline))]
    pub partners: Partners,
    /// Every table is dealt the same cards.
    pub same_cards: bool,
    /// How many tables play with real cards, at least. With 100 or more all do, and no bot plays.
    pub real_tables: usize,
    /// Of the bots that fill gaps.
    #[cfg_attr(feature = "internal-openapi", schema(value_type = String))]
    pub level: Level,
}

impl Plan {
    pub fn game(&self) -> Game {
        self.rules.game()
    }

    pub fn has_only_real_cards(&self) -> bool {
        self.real_tables >= MOST_TABLES
    }

    pub fn check(&self) -> Result<(), Refusal> {
        require_within("rounds", self.rounds, 1, MOST_ROUNDS)?;
        require_within("hands", self.hands, 1, MOST_HANDS)?;
        require_within("real_tables", self.real_tables, 0, MOST_GUESTS)?;
        if self.game().has_pope() && !self.hands.is_multiple_of(ROUND_HANDS) {
            let message = format!("in {}, hands must be a multiple of {ROUND_HANDS}", self.game());
            return Err(RefusalCode::BadPlan.because(message).with("setting", "hands"));
        }
        if self.real_tables > 0 {
            self.require_room_for_real_cards()?;
        }
        Ok(())
    }

    pub fn require_room_for_real_cards(&self) -> Result<(), Refusal> {
        if self.same_cards {
            return Err(
                RefusalCode::NeedsPhones.because("only phones can be dealt the same cards at every table")
            );
        }
        Ok(())
    }
}

pub fn require_within(setting: &str, value: usize, least: usize, most: usize) -> Result<(), Refusal> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    Err(RefusalCode::BadPlan
        .because(format!("{setting} must be from {least} to {most}"))
        .with("setting", setting))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct NewEvening {
    /// The house rules `target`, `rounds` and `ending` are ignored, since `hands` ends a table's play. So is
    /// `first-pope`, since all begin alike.
    #[serde(flatten)]
    rules: RulesChoice,
    title: Option<String>,
    /// 1 to 30.
    rounds: usize,
    /// In a round: 1 to 12, and in Treikort a multiple of 3.
    hands: usize,
    /// By default they rotate. It is ignored in a game without partners.
    #[cfg_attr(feature = "internal-openapi", schema(inline))]
    partners: Option<Partners>,
    /// Deal every table the same cards, and score each player against those who held his.
    same_cards: Option<bool>,
    /// How many tables play with real cards. More do if guests without phones need them. With 100 all
    /// do, and those who are left over rest.
    real_tables: Option<usize>,
    /// Of the bots that fill gaps; by default `regular`.
    level: Option<String>,
}

impl NewEvening {
    pub(crate) fn plan(&self) -> Result<Plan, Refusal> {
        let rules = self.rules.rules()?;
        let mut plan = Plan {
            title: tidy_name(self.title.as_deref().unwrap_or_default())?,
            rules,
            rounds: self.rounds,
            hands: self.hands,
            partners: self.partners.filter(|_| rules.game().has_partners()).unwrap_or_default(),
            same_cards: self.same_cards.unwrap_or(false),
            real_tables: self.real_tables.unwrap_or(0),
            level: self.level.as_deref().map_or(Ok(DEFAULT_LEVEL), parse_level)?,
        };
        plan.check()?;
        // No match may end before its table has played all the hands.
        let (length, value) = match rules.rounds() {
            Some(_) => ("rounds", self.hands / ROUND_HANDS),
            None => ("target", TARGET_OUT_OF_REACH),
        };
        plan.rules =
            rules.with_first_pope(None).with(length, &value.to_string()).map_err(Refusal::of_rules)?;
        Ok(plan)
    }
}
