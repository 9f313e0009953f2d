//! Who is winning the evening.

use std::cmp::Reverse;

use serde::Serialize;

use crate::guest::Guest;
use crate::plan::Plan;
use crate::points::Points;
use crate::round::Round;
use crate::scoring::scores_in;

#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    /// From 1. Those whom nothing tells apart share a place, and whoever has played no hand comes last.
    pub place: usize,
    pub guest: usize,
    pub points: Points,
    /// The first tie-break: more is better.
    pub rounds_won: u32,
    /// How many hands he has played.
    pub hands: usize,
    /// The second tie-break: fewer is better. A rest, or a round with the same cards, counts as a whole round.
    #[serde(skip)]
    hands_scored: usize,
    /// His points in each round; null where he has no result. It is left out with the evening's history.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by_round: Option<Vec<Option<Points>>>,
}

impl Standing {
    pub(crate) fn without_history(&self) -> Standing {
        Standing { by_round: None, ..*self }
    }
}

/// Best first. Bots are left out, and so is anyone who was removed, or left with no result.
pub fn standings<'a>(
    plan: &Plan,
    guests: &[Guest],
    rounds: impl ExactSizeIterator<Item = &'a Round>,
) -> Vec<Standing> {
    let mut by_round = vec![vec![None; rounds.len()]; guests.len()];
    let mut rows: Vec<Standing> =
        (0..guests.len()).map(|guest| Standing { guest, ..Standing::default() }).collect();
    for (index, round) in rounds.enumerate() {
        for score in scores_in(plan, round) {
            let row = &mut rows[score.guest];
            by_round[score.guest][index] = Some(score.points);
            row.rounds_won += u32::from(score.has_won);
            row.hands += score.hands_played;
            row.hands_scored += score.hands_scored;
        }
    }
    for (row, by_round) in rows.iter_mut().zip(by_round) {
        row.points = by_round.iter().flatten().copied().sum();
        row.by_round = Some(by_round);
    }
    rows.retain(|row| {
        !guests[row.guest].is_removed && (guests[row.guest].is_present || row.hands_scored > 0)
    });

    let rank = |row: &Standing| {
        (row.hands == 0, Reverse(row.points.steps()), Reverse(row.rounds_won), row.hands_scored)
    };
    rows.sort_by_key(rank);
    let mut place = 1;
    for level in rows.chunk_by_mut(|one, other| rank(one) == rank(other)) {
        level.iter_mut().for_each(|row| row.place = place);
        place += level.len();
    }
    rows
}
