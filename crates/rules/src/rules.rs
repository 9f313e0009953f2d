use std::fmt;

use serde::{Deserialize, Serialize};

use crate::house_rule::Setting;
use crate::{Game, Ranking, RulesError, Seat, ranking};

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

/// When a Treikort match that has had its rounds is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ending {
    /// With the first round that does not end by crowning a new Pope, so that every Pope has his tribute.
    Rounds,
    /// With the first round at whose end somebody has a title.
    Title,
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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    game: Game,
    /// The value of each of [`Setting::ALL`]; 0 for one that the game does not have.
    values: [u8; Setting::ALL.len()],
}

impl Rules {
    /// The game with its default house rules.
    pub const fn new(game: Game) -> Rules {
        let mut values = [0; Setting::ALL.len()];
        let mut index = 0;
        while index < values.len() {
            if let Some(default) = Setting::ALL[index].default_in(game) {
                values[index] = default;
            }
            index += 1;
        }
        Rules { game, values }
    }

    /// The game as it is played by a record, a log or a view that names no house rule. Treikort then goes on
    /// to a title, which was its only ending before there was a choice.
    pub fn as_stored(game: Game) -> Rules {
        let rules = Rules::new(game);
        rules.with(Setting::Ending.key(), "title").unwrap_or(rules)
    }

    /// These rules with one house rule set, written as in a record and in either letter case.
    pub fn with(mut self, key: &str, value: &str) -> Result<Rules, RulesError> {
        let setting = Setting::named(self.game, key)?;
        self.values[setting as usize] = setting.parse(value)?;
        Ok(self)
    }

    /// Every house rule of the game with its value, as [`with`](Rules::with) takes them.
    pub fn house_rules(self) -> Vec<(&'static str, String)> {
        let written = |setting: Setting| Some((setting.key(), setting.text(self.value(setting)?)));
        Setting::ALL.into_iter().filter_map(written).collect()
    }

    /// `None` if the game does not have that house rule.
    pub(crate) fn value(self, setting: Setting) -> Option<u8> {
        setting.default_in(self.game).map(|_| self.values[setting as usize])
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
            Game::Alkort => &ranking::ALKORT[usize::from(self.values[Setting::Ranking as usize])],
            Game::Treikort | Game::TreikortTraditional => &ranking::TREIKORT,
            Game::AlkortTraditional | Game::AlkortTwo => &ranking::TRADITIONAL,
        }
    }

    /// The `ranking` house rule, which only [`Game::Alkort`] has.
    pub fn ranking_order(self) -> Option<RankingOrder> {
        let orders = [RankingOrder::KingHigh, RankingOrder::TwoHigh, RankingOrder::Reversed];
        self.value(Setting::Ranking).map(|index| orders[usize::from(index)])
    }

    /// The points that win an Alkort match.
    pub fn target(self) -> Option<u32> {
        self.value(Setting::Target).map(u32::from)
    }

    /// The fewest rounds in a Treikort match.
    pub fn rounds(self) -> Option<u32> {
        self.value(Setting::Rounds).map(u32::from)
    }

    /// When a Treikort match ends.
    pub fn ending(self) -> Option<Ending> {
        self.value(Setting::Ending).map(|index| [Ending::Rounds, Ending::Title][usize::from(index)])
    }

    /// Who is Pope from the first hand, if anyone is.
    pub fn first_pope(self) -> Option<Seat> {
        let place = self.value(Setting::FirstPope)?.checked_sub(1)?;
        Some(self.game.seats()[usize::from(place)])
    }

    /// These rules with another Pope from the first hand, or none. A game without a Pope is unchanged.
    #[must_use]
    pub fn with_first_pope(self, pope: Option<Seat>) -> Rules {
        let value = pope.map_or("none".to_owned(), |seat| seat.to_string());
        self.with(Setting::FirstPope.key(), &value).unwrap_or(self)
    }

    /// When the Pope has his tribute, in both Treikort sets.
    pub fn tribute(self) -> Option<TributeRule> {
        if self.game.decides_pope_every_hand() {
            return Some(TributeRule::EveryHand);
        }
        let choices = [TributeRule::FirstHand, TributeRule::EveryHand];
        self.value(Setting::Tribute).map(|index| choices[usize::from(index)])
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").field("game", &self.game).field("rules", &self.house_rules()).finish()
    }
}
