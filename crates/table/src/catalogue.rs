use alkort_bots::Level;
use alkort_rules::{Game, HouseRule, Rules};
use serde::Serialize;

use crate::setup::Setup;

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
struct GameOffer {
    #[serde(flatten)]
    setup: Setup,
    /// What can be set, and to what.
    house_rules: Vec<HouseRule>,
}

/// What a new table can be.
#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Catalogue {
    /// Each with its default house rules.
    games: Vec<GameOffer>,
    /// The bots, from weakest to strongest.
    levels: Vec<String>,
}

impl Catalogue {
    pub fn whole() -> Catalogue {
        let offer = |game| GameOffer { setup: Setup::of(Rules::new(game)), house_rules: HouseRule::of(game) };
        Catalogue {
            games: Game::ALL.map(offer).into(),
            levels: Level::ALL.map(|level| level.to_string()).into(),
        }
    }
}
