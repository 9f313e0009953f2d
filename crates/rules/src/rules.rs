use serde::{Deserialize, Serialize};

use crate::text::excerpt;
use crate::{Game, Ranking, ranking};

/// The `ranking` house rule of [`Game::Alkort`]: three readings of one ambiguous source.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum RankingOrder {
    /// K♦ > 2♥ > 4♣ > 8♠ > 9♥ > 9♦ > aces.
    KingHigh,
    /// 2♥ > 4♣ > 8♠ > 9♥ > 9♦ > aces > K♦.
    TwoHigh,
    /// K♦ > aces > 9♦ > 9♥ > 8♠ > 4♣ > 2♥.
    Reversed,
}

/// In which hands of his reign the Pope has his tribute.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum TributeRule {
    /// In the first hand of each round.
    FirstHand,
    /// In every hand.
    EveryHand,
}

const ORDERS: [(&str, RankingOrder); 3] = [
    ("king-high", RankingOrder::KingHigh),
    ("two-high", RankingOrder::TwoHigh),
    ("reversed", RankingOrder::Reversed),
];
const TRIBUTES: [(&str, TributeRule); 2] =
    [("first-hand", TributeRule::FirstHand), ("every-hand", TributeRule::EveryHand)];
const LONGEST_MATCH: u8 = 100;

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

/// A rule set with its house rules. Every value of this type is valid.
///
/// It serializes as `{"game": …, "rules": {…}}` with every house rule of the game.
///
/// ```
/// use alkort_rules::{Game, Rules};
///
/// let rules = Rules::new(Game::Alkort).with("target", "1")?;
/// assert_eq!(rules.target(), Some(1));
/// assert!(rules.with("rounds", "1").is_err());
/// # Ok::<(), alkort_rules::RulesError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Rules {
    game: Game,
    order: RankingOrder,
    /// Points to reach in Alkort, rounds to play in Treikort.
    length: u8,
    tribute: TributeRule,
}

impl Rules {
    /// The game with its default house rules.
    pub const fn new(game: Game) -> Rules {
        Rules {
            game,
            order: RankingOrder::KingHigh,
            length: if game.is_traditional_alkort() { 10 } else { 3 },
            tribute: match game {
                Game::TreikortTraditional => TributeRule::EveryHand,
                _ => TributeRule::FirstHand,
            },
        }
    }

    /// These rules with one house rule set, written as in a record and in either letter case.
    pub fn with(mut self, key: &str, value: &str) -> Result<Rules, RulesError> {
        let keys = self.keys();
        let Some(&key) = keys.iter().find(|known| known.eq_ignore_ascii_case(key.trim())) else {
            return Err(RulesError::UnknownRule {
                game: self.game,
                key: excerpt(key),
                allowed: keys.join(", "),
            });
        };
        let value = value.trim();
        match key {
            "ranking" => self.order = named(&ORDERS, key, value)?,
            "tribute" => self.tribute = named(&TRIBUTES, key, value)?,
            _ => {
                self.length =
                    value.parse().ok().filter(|length| (1..=LONGEST_MATCH).contains(length)).ok_or_else(
                        || RulesError::RuleOutOfRange {
                            key: key.to_owned(),
                            value: excerpt(value),
                            most: LONGEST_MATCH,
                        },
                    )?;
            }
        }
        Ok(self)
    }

    /// Every house rule of the game with its value, as [`with`](Rules::with) takes them.
    pub fn house_rules(self) -> Vec<(&'static str, String)> {
        let value = |key| match key {
            "ranking" => ORDERS[self.order as usize].0.to_owned(),
            "tribute" => TRIBUTES[self.tribute as usize].0.to_owned(),
            _ => self.length.to_string(),
        };
        self.keys().iter().map(|&key| (key, value(key))).collect()
    }

    fn keys(self) -> &'static [&'static str] {
        match self.game {
            Game::Alkort => &["ranking", "target"],
            Game::AlkortTraditional | Game::AlkortTwo => &["target"],
            Game::Treikort => &["rounds", "tribute"],
            Game::TreikortTraditional => &["rounds"],
        }
    }

    /// The rule set.
    #[inline]
    pub const fn game(self) -> Game {
        self.game
    }

    /// The pack, and which card beats which.
    #[inline]
    pub fn ranking(self) -> &'static Ranking {
        match self.game {
            Game::Alkort => &ranking::ALKORT[self.order as usize],
            Game::Treikort | Game::TreikortTraditional => &ranking::TREIKORT,
            Game::AlkortTraditional | Game::AlkortTwo => &ranking::TRADITIONAL,
        }
    }

    /// The `ranking` house rule, which only [`Game::Alkort`] has.
    pub fn ranking_order(self) -> Option<RankingOrder> {
        (self.game == Game::Alkort).then_some(self.order)
    }

    /// The points that win an Alkort match.
    pub fn target(self) -> Option<u32> {
        (!self.game.is_treikort()).then_some(self.length.into())
    }

    /// The fewest rounds in a Treikort match.
    pub fn rounds(self) -> Option<u32> {
        self.game.is_treikort().then_some(self.length.into())
    }

    /// When the Pope has his tribute, in both Treikort sets.
    pub fn tribute(self) -> Option<TributeRule> {
        self.game.is_treikort().then_some(self.tribute)
    }
}

fn named<T: Copy>(choices: &[(&str, T)], key: &str, value: &str) -> Result<T, RulesError> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
    chosen.map(|&(_, choice)| choice).ok_or_else(|| RulesError::UnknownRuleValue {
        key: key.to_owned(),
        value: excerpt(value),
        allowed: choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", "),
    })
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
struct Written {
    game: Game,
    #[serde(default)]
    #[cfg_attr(feature = "internal-openapi", schema(inline, required))]
    rules: HouseRules,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
struct HouseRules {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "internal-openapi", schema(inline, nullable = false))]
    ranking: Option<RankingOrder>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "internal-openapi", schema(nullable = false))]
    target: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "internal-openapi", schema(nullable = false))]
    rounds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "internal-openapi", schema(inline, nullable = false))]
    tribute: Option<TributeRule>,
}

impl From<Rules> for Written {
    fn from(rules: Rules) -> Written {
        let house = HouseRules {
            ranking: rules.ranking_order(),
            target: rules.target(),
            rounds: rules.rounds(),
            tribute: rules.tribute().filter(|_| rules.game == Game::Treikort),
        };
        Written { game: rules.game, rules: house }
    }
}

impl TryFrom<Written> for Rules {
    type Error = RulesError;

    fn try_from(Written { game, rules: house }: Written) -> Result<Rules, RulesError> {
        [
            ("ranking", house.ranking.map(|order| ORDERS[order as usize].0.to_owned())),
            ("target", house.target.map(|target| target.to_string())),
            ("rounds", house.rounds.map(|rounds| rounds.to_string())),
            ("tribute", house.tribute.map(|tribute| TRIBUTES[tribute as usize].0.to_owned())),
        ]
        .into_iter()
        .try_fold(Rules::new(game), |rules, (key, value)| {
            value.map_or(Ok(rules), |value| rules.with(key, &value))
        })
    }
}

#[cfg(feature = "internal-openapi")]
impl utoipa::ToSchema for Rules {
    fn schemas(schemas: &mut Vec<(String, utoipa::openapi::RefOr<utoipa::openapi::Schema>)>) {
        Written::schemas(schemas);
    }
}

#[cfg(feature = "internal-openapi")]
impl utoipa::PartialSchema for Rules {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        Written::schema()
    }
}
