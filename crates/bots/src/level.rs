use std::fmt;
use std::str::FromStr;

/// How well a built-in bot plays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Any legal move.
    Random,
    /// Knows the ranking, and makes a newcomer's mistakes.
    Beginner,
    /// Plays as `regular` does when it pays attention, and else as `beginner`.
    Casual,
    /// Sound rules of thumb, with no search.
    #[default]
    Regular,
    /// Plays as `expert` does when it stops to think, and else as `regular`.
    Strong,
    /// Searches imagined deals with a learnt policy.
    Expert,
}

impl Level {
    /// From weakest to strongest.
    pub const ALL: [Level; 6] =
        [Level::Random, Level::Beginner, Level::Casual, Level::Regular, Level::Strong, Level::Expert];

    /// Those that play as people might, from weakest to strongest.
    pub const LADDER: [Level; 5] =
        [Level::Beginner, Level::Casual, Level::Regular, Level::Strong, Level::Expert];

    /// Whether a move can take milliseconds, and needs the networks.
    pub const fn searches(self) -> bool {
        matches!(self, Level::Strong | Level::Expert)
    }

    /// Every name, for a message.
    pub fn names() -> String {
        Level::ALL.map(Level::name).join(", ")
    }

    /// The name used in commands, records and requests.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Beginner => "beginner",
            Level::Casual => "casual",
            Level::Regular => "regular",
            Level::Strong => "strong",
            Level::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a level: choose one of {}", Level::names())]
pub struct UnknownLevel {
    text: String,
}

/// Accepts either letter case.
impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        Level::ALL
            .into_iter()
            .find(|level| text.trim().eq_ignore_ascii_case(level.name()))
            .ok_or_else(|| UnknownLevel { text: text.chars().take(40).collect() })
    }
}
