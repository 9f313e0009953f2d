//! The house rules. [`Setting::definition`] describes each once; reading, writing, errors and the lists
//! that players see all follow from it.

use serde::Serialize;

use crate::Game;
use crate::text::excerpt;

/// A house rule of one game, as data for a form or a manual.
///
/// ```
/// use alkort_rules::{Game, HouseRule, RuleValues};
///
/// let rules = HouseRule::of(Game::AlkortTwo);
/// assert_eq!(rules[0].key, "target");
/// assert_eq!(rules[0].values, RuleValues::Number { least: 1, most: 100, default: 10 });
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct HouseRule {
    /// Its name in records, commands and requests.
    pub key: &'static str,
    /// What it can be set to.
    pub values: RuleValues,
}

/// What a house rule can be set to, and what it is unless it is set.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum RuleValues {
    /// One of a few words.
    Choice {
        #[cfg_attr(feature = "internal-openapi", schema(value_type = Vec<String>))]
        choices: &'static [&'static str],
        default: &'static str,
    },
    /// A whole number from `least` to `most`.
    Number { least: u8, most: u8, default: u8 },
}

impl HouseRule {
    /// The house rules that `game` has.
    pub fn of(game: Game) -> Vec<HouseRule> {
        let describe = |setting: Setting| {
            let default = setting.default_in(game)?;
            let values = match setting.allowed() {
                Allowed::Words(choices) => {
                    RuleValues::Choice { choices, default: choices[usize::from(default)] }
                }
                Allowed::OneTo(most) => RuleValues::Number { least: 1, most, default },
            };
            Some(HouseRule { key: setting.key(), values })
        };
        Setting::ALL.into_iter().filter_map(describe).collect()
    }
}

/// A house rule that cannot be set.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RulesError {
    #[error("{game} has no house rule \"{key}\": it has {allowed}")]
    UnknownRule { game: Game, key: String, allowed: String },
    #[error("the house rule {key} cannot be \"{value}\": choose one of {allowed}")]
    UnknownRuleValue { key: String, value: String, allowed: String },
    #[error("the house rule {key} cannot be \"{value}\": choose a whole number from 1 to {most}")]
    RuleOutOfRange { key: String, value: String, most: u8 },
}

/// A house rule of any game. Its value is one byte: the number itself, or the word's index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Ranking,
    Target,
    Rounds,
    Tribute,
    Ending,
    FirstPope,
}

#[derive(Clone, Copy)]
pub(crate) enum Allowed {
    Words(&'static [&'static str]),
    OneTo(u8),
}

struct Definition {
    key: &'static str,
    allowed: Allowed,
    /// The games that have the rule, each with its default value.
    games: &'static [(Game, u8)],
}

impl Setting {
    pub const ALL: [Setting; 6] = [
        Setting::Ranking,
        Setting::Target,
        Setting::Rounds,
        Setting::Tribute,
        Setting::Ending,
        Setting::FirstPope,
    ];

    const fn definition(self) -> Definition {
        match self {
            Setting::Ranking => Definition {
                key: "ranking",
                allowed: Allowed::Words(&["king-high", "two-high", "reversed"]),
                games: &[(Game::Alkort, 0)],
            },
            Setting::Target => Definition {
                key: "target",
                allowed: Allowed::OneTo(100),
                games: &[(Game::Alkort, 3), (Game::AlkortTraditional, 10), (Game::AlkortTwo, 10)],
            },
            Setting::Rounds => Definition {
                key: "rounds",
                allowed: Allowed::OneTo(100),
                games: &[(Game::Treikort, 3), (Game::TreikortTraditional, 3)],
            },
            Setting::Tribute => Definition {
                key: "tribute",
                allowed: Allowed::Words(&["first-hand", "every-hand"]),
                games: &[(Game::Treikort, 0)],
            },
            Setting::Ending => Definition {
                key: "ending",
                allowed: Allowed::Words(&["rounds", "title"]),
                games: &[(Game::Treikort, 0), (Game::TreikortTraditional, 0)],
            },
            Setting::FirstPope => Definition {
                key: "first-pope",
                allowed: Allowed::Words(&["none", "N", "E", "S"]),
                games: &[(Game::Treikort, 0), (Game::TreikortTraditional, 0)],
            },
        }
    }

    pub const fn key(self) -> &'static str {
        self.definition().key
    }

    pub const fn allowed(self) -> Allowed {
        self.definition().allowed
    }

    /// `None` if `game` does not have this rule.
    pub const fn default_in(self, game: Game) -> Option<u8> {
        let mut games = self.definition().games;
        while let [(listed, default), rest @ ..] = games {
            if *listed as u8 == game as u8 {
                return Some(*default);
            }
            games = rest;
        }
        None
    }

    /// The rule of `game` that `key` names, in either letter case.
    pub fn named(game: Game, key: &str) -> Result<Setting, RulesError> {
        let settings = Setting::ALL.into_iter().filter(|setting| setting.default_in(game).is_some());
        settings.clone().find(|setting| setting.key().eq_ignore_ascii_case(key.trim())).ok_or_else(|| {
            let allowed = settings.map(Setting::key).collect::<Vec<_>>().join(", ");
            RulesError::UnknownRule { game, key: excerpt(key), allowed }
        })
    }

    pub fn parse(self, text: &str) -> Result<u8, RulesError> {
        let (key, text) = (self.key().to_owned(), text.trim());
        match self.allowed() {
            Allowed::Words(words) => match words.iter().position(|word| word.eq_ignore_ascii_case(text)) {
                Some(index) => Ok(index as u8),
                None => {
                    Err(RulesError::UnknownRuleValue { key, value: excerpt(text), allowed: words.join(", ") })
                }
            },
            Allowed::OneTo(most) => match text.parse() {
                Ok(number) if (1..=most).contains(&number) => Ok(number),
                _ => Err(RulesError::RuleOutOfRange { key, value: excerpt(text), most }),
            },
        }
    }

    /// The inverse of [`parse`](Setting::parse).
    pub fn text(self, value: u8) -> String {
        match self.allowed() {
            Allowed::Words(words) => words[usize::from(value)].to_owned(),
            Allowed::OneTo(_) => value.to_string(),
        }
    }
}
