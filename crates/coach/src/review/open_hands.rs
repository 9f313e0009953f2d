use alkort_rules::{Card, Position};
use alkort_solver::{Limits, Solver};
use serde::Serialize;

/// The solver's work for a whole review. Counted, not timed, so that it always gets equally far.
const NODES: u64 = 1_000_000;

/// What a card made sure of, had every hand and the stock been face up. The values are those of
/// `alkort solve`: points in traditional Alkort, and tricks elsewhere.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct OpenHands {
    pub played: i32,
    pub best: i32,
    /// Every card that reaches `best`, strongest first.
    pub best_cards: Vec<Card>,
    /// The value of every legal card.
    #[serde(serialize_with = "super::as_map::serialize")]
    #[cfg_attr(feature = "internal-openapi", schema(value_type = std::collections::BTreeMap<String, i32>))]
    pub values: Vec<(Card, i32)>,
}

/// The verdict on each card in turn, until the work runs out.
pub(super) fn verdicts(cards: impl Iterator<Item = (Position, Card)>) -> impl Iterator<Item = OpenHands> {
    let (mut solver, mut nodes) = (Solver::default(), NODES);
    cards.map_while(move |(position, played)| {
        let solution = solver.solve(&position, Limits::nodes(nodes));
        nodes = nodes.saturating_sub(solution.nodes);
        let values = solution.exact()?;
        let best = values.iter().map(|&(_, value)| value).max()?;
        Some(OpenHands {
            played: values.iter().find(|&&(card, _)| card == played)?.1,
            best,
            best_cards: values.iter().filter(|&&(_, value)| value == best).map(|&(card, _)| card).collect(),
            values,
        })
    })
}
