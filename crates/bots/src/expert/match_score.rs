//! What a múkur or a stroka is worth at the score of the match. It is no better than a plain win to a side that
//! needs one point, and it is nearly the only hope of a side that is far behind.

use alkort_rules::{Seat, View};

/// The score matters once a side needs no more than the longest run gives.
const LONGEST_RUN: usize = 9;
/// A side that needs more points is treated as if it needed this many.
const MOST_NEEDED: usize = 20;

/// The points that a hand gives its winner, and how often in self-play.
type Shares = [(usize, f64); 6];
const WITH_FOUR: Shares = [(1, 0.722), (5, 0.144), (6, 0.073), (7, 0.034), (8, 0.016), (9, 0.011)];
const WITH_TWO: Shares = [(1, 0.89), (5, 0.073), (6, 0.028), (7, 0.008), (8, 0.001), (9, 0.0)];

/// For each result of the hand from −9 to 9, its worth to the first side.
pub struct MatchScore([f32; 2 * LONGEST_RUN + 1]);

impl MatchScore {
    /// `None` where the score cannot change the play. `first` is a seat of the first side.
    pub fn of(view: &View, first: Seat) -> Option<MatchScore> {
        let (target, totals) = (view.rules.target()?, view.totals());
        let need = |seat| (target.saturating_sub(totals[seat]) as usize).clamp(1, MOST_NEEDED);
        let needs = [first, view.game().left_of(first)].map(need);
        let shares = if view.game().seats().len() == 2 { WITH_TWO } else { WITH_FOUR };
        let matters = needs[0].min(needs[1]) <= LONGEST_RUN && run_may_score(view);
        matters.then(|| MatchScore::needing(needs, shares))
    }

    /// The chances of the match are scaled so that a plain win and a plain loss stay 1 and −1.
    fn needing([first, second]: [usize; 2], shares: Shares) -> MatchScore {
        let chances = chances_of_match(shares);
        let after_winning = |points| chances[first.saturating_sub(points)][second];
        let after_losing = |points| chances[first][second.saturating_sub(points)];
        let (won, lost) = (after_winning(1), after_losing(1));
        MatchScore(std::array::from_fn(|index| {
            let points = index.abs_diff(LONGEST_RUN);
            let chance = if index > LONGEST_RUN { after_winning(points) } else { after_losing(points) };
            ((2.0 * chance - won - lost) / (won - lost)) as f32
        }))
    }

    /// `points` are those of a finished hand, the first side's less the second's.
    pub fn worth(&self, points: f32) -> f32 {
        self.0[(points + LONGEST_RUN as f32) as usize]
    }
}

/// Whether one side has taken every trick so far, in a game where that scores.
fn run_may_score(view: &View) -> bool {
    let (game, won) = (view.game(), view.tricks_won());
    let has_no_trick =
        |&side: &Seat| game.seats().iter().all(|&seat| !game.same_side(seat, side) || won[seat] == 0);
    game.runs_score() && game.seats().iter().any(has_no_trick)
}

/// The first side's chance of the match between equals, by the points that each side still needs.
fn chances_of_match(shares: Shares) -> [[f64; MOST_NEEDED + 1]; MOST_NEEDED + 1] {
    let mut chances = [[0.0; MOST_NEEDED + 1]; MOST_NEEDED + 1];
    chances[0] = [1.0; MOST_NEEDED + 1];
    for first in 1..=MOST_NEEDED {
        for second in 1..=MOST_NEEDED {
            for (points, share) in shares {
                let won = chances[first.saturating_sub(points)][second];
                let lost = chances[first][second.saturating_sub(points)];
                chances[first][second] += share * (won + lost) / 2.0;
            }
        }
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::{MatchScore, WITH_FOUR};

    #[test]
    fn a_run_is_worth_nothing_more_to_a_side_that_needs_one_point_and_much_to_the_other() {
        let [ahead, behind] = [[1, 9], [9, 1]].map(|needs| MatchScore::needing(needs, WITH_FOUR));
        assert_eq!([-1.0, 1.0, 5.0, 9.0].map(|points| ahead.worth(points)), [-1.0, 1.0, 1.0, 1.0]);
        assert!(behind.worth(9.0) > 9.0 && behind.worth(5.0) > 1.0);
        assert!((ahead.worth(-9.0) + behind.worth(9.0)).abs() < 1e-3);
    }
}
