use alkort_rules::{Card, CardSet, Rules, Seat, TRICKS_FOR_POPE, Tier};
use serde::Serialize;

/// Cards of equal strength.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Rung {
    pub cards: Vec<Card>,
    pub tier: Tier,
}

/// A rule set with what follows from it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Setup {
    #[serde(flatten)]
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub partners: bool,
    /// The tricks that make a Pope, in a game that has one.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub tricks_for_pope: Option<u32>,
    /// Strongest first.
    pub ladder: Vec<Rung>,
}

impl Setup {
    pub fn of(rules: Rules) -> Setup {
        let (game, ranking) = (rules.game(), rules.ranking());
        let rung =
            |cards: CardSet| Some(Rung { cards: ranking.sorted(cards), tier: ranking.tier(cards.first()?) });
        Setup {
            rules,
            seats: game.seats().to_vec(),
            partners: game.has_partners(),
            tricks_for_pope: game.has_pope().then_some(TRICKS_FOR_POPE),
            ladder: ranking.ladder().into_iter().filter_map(rung).collect(),
        }
    }
}
