//! A player's finished matches, counted.

use alkort_bots::Level;
use alkort_rules::Game;
use alkort_table::{Outcome, Summary};
use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct ResultsAgainst {
    /// Null for matches with other people.
    #[cfg_attr(feature = "internal-openapi", schema(required, value_type = Option<String>))]
    pub level: Option<Level>,
    pub won: usize,
    pub lost: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Results {
    /// The weakest first, and only those that he has met.
    pub against: Vec<ResultsAgainst>,
    /// His titles of Pope, in a game that has them.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub titles: Option<u32>,
}

impl Results {
    pub fn of(game: Game, matches: &[Summary]) -> Results {
        let is_his =
            |each: &&Summary| each.game == game && matches!(each.outcome, Some(Outcome::Won | Outcome::Lost));
        let own: Vec<&Summary> = matches.iter().filter(is_his).collect();
        let against = |level| {
            let met = own.iter().filter(|each| each.level.filter(|_| each.others.is_empty()) == level);
            let won = met.clone().filter(|each| each.outcome == Some(Outcome::Won)).count();
            ResultsAgainst { level, won, lost: met.count() - won }
        };
        let levels = Level::ALL.map(Some).into_iter().chain([None]);
        Results {
            against: levels.map(against).filter(|each| each.won + each.lost > 0).collect(),
            titles: game.has_pope().then(|| own.iter().filter_map(|each| each.score.first()).sum()),
        }
    }
}
