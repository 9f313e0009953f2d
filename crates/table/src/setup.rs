use alkort_rules::{Card, CardSet, Ranking, Rules, Seat, TRICKS_FOR_POPE, Tier};
use serde::Serialize;

/// Cards of equal strength.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Rung {
    pub cards: Vec<Card>,
    pub tier: Tier,
    /// Whether these cards are marked as likely to take a trick. A seven has a mark of its own.
    pub strong: bool,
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
    /// Where play ends after so many hands, whatever the house rules say of a match's length.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hands: Option<usize>,
    /// Strongest first.
    pub ladder: Vec<Rung>,
}

impl Setup {
    pub fn of(rules: Rules) -> Setup {
        let game = rules.game();
        Setup {
            rules,
            seats: game.seats().to_vec(),
            partners: game.has_partners(),
            tricks_for_pope: game.has_pope().then_some(TRICKS_FOR_POPE),
            hands: None,
            ladder: ladder(rules.ranking()),
        }
    }
}

fn ladder(ranking: &Ranking) -> Vec<Rung> {
    let tier_of = |cards: CardSet| Some((cards, ranking.tier(cards.first()?)));
    let rungs: Vec<(CardSet, Tier)> = ranking.ladder().into_iter().filter_map(tier_of).collect();
    let has_rubbish = rungs.iter().any(|&(_, tier)| tier == Tier::Rubbish);
    let best_ranked = rungs.iter().find(|&&(_, tier)| tier == Tier::Ranked).map(|&(cards, _)| cards);
    let rung = |(cards, tier)| {
        let strong = match tier {
            Tier::Top => true,
            // In a pack with no rubbish, the lower ranked cards are the weak ones.
            Tier::Ranked => has_rubbish || Some(cards) == best_ranked,
            Tier::Seven | Tier::Rubbish => false,
        };
        Rung { cards: ranking.sorted(cards), tier, strong }
    };
    rungs.into_iter().map(rung).collect()
}
