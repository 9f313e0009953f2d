//! Who is winning the evening.

use std::cmp::{Ordering, Reverse};

use alkort_rules::{Game, Seat, Tally};
use serde::Serialize;

use crate::change::{GuestId, RoundPhase};
use crate::evening::{Evening, Round};
use crate::result::TableResult;

/// With the same cards everywhere, what a hand gives someone who did better than all who held his.
const TOP_SCORE: usize = 100;

#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    /// From 1. Those whom nothing tells apart share a place.
    pub place: usize,
    pub guest: usize,
    pub points: u32,
    /// The first tie-break: more is better.
    pub rounds_won: u32,
    /// How many hands he has played. The second tie-break: fewer is better.
    pub hands: usize,
    /// His points in each round; null where he has no result.
    pub by_round: Vec<Option<u32>>,
}

/// Best first. Bots are left out, and so is anyone who left with no result.
pub fn standings(evening: &Evening) -> Vec<Standing> {
    let blank = |guest| Standing { guest, by_round: vec![None; evening.rounds.len()], ..Standing::default() };
    let mut rows: Vec<Standing> = (0..evening.guests.len()).map(blank).collect();
    for (index, round) in evening.rounds.iter().enumerate() {
        let scores = scores_in(evening, round);
        for score in &scores {
            let row = &mut rows[score.guest];
            row.by_round[index] = Some(score.points);
            row.rounds_won += u32::from(score.has_won);
            row.hands += score.hands;
        }
        if round.phase == RoundPhase::Over && !scores.is_empty() {
            let average = rounded(scores.iter().map(|score| score.points as usize).sum(), scores.len());
            round.resting.iter().for_each(|&guest| rows[guest].by_round[index] = Some(average));
        }
    }
    rows.retain(|row| evening.guests[row.guest].is_present || row.by_round.iter().any(Option::is_some));
    rows.iter_mut().for_each(|row| row.points = row.by_round.iter().flatten().sum());

    let rank = |row: &Standing| (Reverse(row.points), Reverse(row.rounds_won), row.hands);
    rows.sort_by_key(rank);
    let mut place = 1;
    for level in rows.chunk_by_mut(|one, other| rank(one) == rank(other)) {
        level.iter_mut().for_each(|row| row.place = place);
        place += level.len();
    }
    rows
}

struct RoundScore {
    guest: GuestId,
    points: u32,
    hands: usize,
    has_won: bool,
}

/// A seat's result is its guest's, also for any hands that a bot played for him.
fn scores_in(evening: &Evening, round: &Round) -> Vec<RoundScore> {
    let plan = &evening.plan;
    let results: Vec<&TableResult> = round.tables.iter().filter_map(|table| table.result.as_ref()).collect();
    let mut scores = Vec::new();
    for table in &round.tables {
        let Some(result) = table.result.as_ref().filter(|result| !result.points.is_empty()) else { continue };
        let is_final = round.phase == RoundPhase::Over || table.is_finished(plan.hands);
        for (seat, guest) in evening.seats(table) {
            let Some(guest) = guest else { continue };
            let points = if plan.same_cards {
                against_same_cards(plan.game(), result, seat, &results)
            } else {
                result.totals[seat]
            };
            let has_won = is_final && result.winners.contains(&seat);
            scores.push(RoundScore { guest, points, hands: result.points.len(), has_won });
        }
    }
    scores
}

/// For each hand, the share of the other tables at which that seat did worse, with a tie counting half.
/// `all` includes `own`.
fn against_same_cards(game: Game, own: &TableResult, seat: Seat, all: &[&TableResult]) -> u32 {
    let score_of_hand = |(index, points): (usize, &Tally)| {
        let others = all.iter().filter(|other| !std::ptr::eq(**other, own));
        let halves: Vec<usize> = others
            .filter_map(|other| other.points.get(index))
            .map(|theirs| match outcome(game, points, seat).cmp(&outcome(game, theirs, seat)) {
                Ordering::Greater => 2,
                Ordering::Equal => 1,
                Ordering::Less => 0,
            })
            .collect();
        match halves.len() {
            0 => rounded(TOP_SCORE, 2),
            tables => rounded(TOP_SCORE * halves.iter().sum::<usize>(), 2 * tables),
        }
    };
    own.points.iter().enumerate().map(score_of_hand).sum()
}

/// Between two sides, to lose by a stroka is worse than to lose by a point.
fn outcome(game: Game, points: &Tally, seat: Seat) -> i64 {
    let against = if game.tricks_score() { 0 } else { points[game.left_of(seat)] };
    i64::from(points[seat]) - i64::from(against)
}

/// A half is rounded up.
fn rounded(dividend: usize, divisor: usize) -> u32 {
    ((2 * dividend + divisor) / (2 * divisor)) as u32
}
