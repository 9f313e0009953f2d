//! What a round gives each guest.

use std::cmp::Ordering;

use alkort_rules::{Game, Seat, Tally};

use crate::change::RoundPhase;
use crate::plan::Plan;
use crate::points::Points;
use crate::round::{Round, RoundScore, RoundTable};

/// With the same cards everywhere, what a hand gives someone who did better than all who held his.
const TOP_SCORE: f64 = 100.0;

/// A seat's result is its guest's, also for any hands that a bot played for him. A rest gives the exact average
/// of the guests who have a result.
pub fn scores_in<'a>(plan: &Plan, round: &'a Round) -> &'a [RoundScore] {
    round.scores.get_or_init(|| {
        let score_table = if plan.same_cards { against_other_tables } else { by_own_points };
        let mut scores: Vec<RoundScore> =
            round.tables.iter().flat_map(|table| score_table(plan, round, table)).collect();
        let points: Vec<Points> = scores.iter().map(|score| score.points).collect();
        if let Some(points) = Points::average(&points).filter(|_| round.phase == RoundPhase::Over) {
            scores.extend(round.resting.iter().map(|&guest| RoundScore {
                guest,
                points,
                hands_played: 0,
                hands_scored: plan.hands,
                has_won: false,
            }));
        }
        scores
    })
}

fn hands_of(table: &RoundTable) -> &[Tally] {
    table.result.as_ref().map_or(&[], |result| &result.points)
}

fn by_own_points(plan: &Plan, round: &Round, table: &RoundTable) -> Vec<RoundScore> {
    let Some(result) = table.result.as_ref().filter(|result| !result.points.is_empty()) else {
        return Vec::new();
    };
    let is_final = round.phase == RoundPhase::Over || table.is_finished(plan.hands);
    let score = |(&seat, &guest): (&Seat, &Option<_>)| {
        Some(RoundScore {
            guest: guest?,
            points: Points(result.totals[seat].into()),
            hands_played: result.points.len(),
            hands_scored: result.points.len(),
            has_won: is_final && result.winners.contains(&seat),
        })
    };
    plan.game().seats().iter().zip(&table.lineup.seats).filter_map(score).collect()
}

/// Nothing is given before the round is over, or the first table to finish would lead.
fn against_other_tables(plan: &Plan, round: &Round, table: &RoundTable) -> Vec<RoundScore> {
    if round.phase != RoundPhase::Over {
        return Vec::new();
    }
    let others: Vec<&[Tally]> =
        round.tables.iter().filter(|other| !std::ptr::eq(*other, table)).map(hands_of).collect();
    let seats = plan.game().seats();
    let points: Vec<Points> =
        seats.iter().map(|&seat| compared(plan, hands_of(table), seat, &others)).collect();
    let has_won = |index: usize| match &table.result {
        // Only in an evening that 0.2 stored can a table be alone with its cards.
        Some(result) if others.is_empty() => result.winners.contains(&seats[index]),
        _ => {
            let own = points[index].steps();
            points.iter().all(|each| each.steps() <= own) && points.iter().any(|each| each.steps() < own)
        }
    };
    let score = |(index, &guest): (usize, &Option<_>)| {
        Some(RoundScore {
            guest: guest?,
            points: points[index],
            hands_played: hands_of(table).len(),
            hands_scored: plan.hands,
            has_won: has_won(index),
        })
    };
    table.lineup.seats.iter().enumerate().filter_map(score).collect()
}

/// As in duplicate bridge, a hand gives the share of the other tables at which that seat did worse, with a tie
/// counting half. It counts only if another table has played it. The round is the average of those hands, or
/// else half the top score, times its full length.
fn compared(plan: &Plan, own: &[Tally], seat: Seat, others: &[&[Tally]]) -> Points {
    let score_of_hand = |(index, points): (usize, &Tally)| {
        let against =
            |theirs| match outcome(plan.game(), points, seat).cmp(&outcome(plan.game(), theirs, seat)) {
                Ordering::Greater => Points(TOP_SCORE),
                Ordering::Equal => Points(TOP_SCORE / 2.0),
                Ordering::Less => Points(0.0),
            };
        Points::average(&others.iter().filter_map(|other| other.get(index)).map(against).collect::<Vec<_>>())
    };
    let hands: Vec<Points> = own.iter().enumerate().filter_map(score_of_hand).collect();
    Points(Points::average(&hands).map_or(TOP_SCORE / 2.0, |average| average.0) * plan.hands as f64)
}

/// Between two sides, to lose by a stroka is worse than to lose by a point.
fn outcome(game: Game, points: &Tally, seat: Seat) -> i64 {
    let against = if game.tricks_score() { 0 } else { points[game.left_of(seat)] };
    i64::from(points[seat]) - i64::from(against)
}
