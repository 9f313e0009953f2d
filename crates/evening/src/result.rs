//! A table's result. It has one form, the score pad's, whether it was played on phones or with real cards.

use alkort_coach::pad::{PadHand, PadNext, PadScore};
use alkort_rules::{Match, Seat, Tally};
use alkort_table::{Refusal, RefusalCode, SheetRow};
use serde::{Deserialize, Serialize};

use crate::plan::Plan;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct WrittenHands {
    pub first_dealer: Seat,
    pub hands: Vec<PadHand>,
}

impl Default for WrittenHands {
    fn default() -> WrittenHands {
        WrittenHands { first_dealer: Seat::North, hands: Vec::new() }
    }
}

impl WrittenHands {
    /// The finished hands of a match, as its players would have written them down.
    pub fn of(played: &Match) -> WrittenHands {
        let game = played.rules().game();
        let written = |row: &SheetRow| PadHand {
            tricks: game.tricks_score().then_some(row.tricks),
            winner: row.won_by.first().copied(),
            run: row.run,
            answer: if game.loser_deals() { played.first_hands(row.number).next_dealer() } else { row.pope }
                .map(|seat| vec![seat]),
        };
        let rows = SheetRow::all(played);
        let first_dealer = rows.first().map_or(Seat::North, |row| row.dealer);
        WrittenHands { first_dealer, hands: rows.iter().map(written).collect() }
    }

    /// The pad of a table in such an evening.
    pub fn score(&self, plan: &Plan) -> Result<PadScore, Refusal> {
        if self.hands.len() > plan.hands {
            return Err(RefusalCode::TooManyHands.past_limit(plan.hands, "hands in this evening's rounds"));
        }
        let mut score = PadScore::of(plan.rules, self.first_dealer, &self.hands)?;
        score.setup.hands = Some(plan.hands);
        if score.rows.len() == plan.hands && !score.waits_for_pope() {
            score.next = PadNext::Over { winners: leaders(&score), play_on: None };
        }
        Ok(score)
    }
}

/// The best seats as a match ranks them: by titles, and then by points.
fn leaders(score: &PadScore) -> Vec<Seat> {
    let rank = |seat: Seat| (score.titles.map(|titles| titles[seat]), score.totals[seat]);
    let best = score.setup.seats.iter().map(|&seat| rank(seat)).max();
    score.setup.seats.iter().copied().filter(|&seat| Some(rank(seat)) == best).collect()
}

#[derive(Debug, Clone)]
pub struct TableResult {
    pub written: WrittenHands,
    /// How often it has been written.
    pub revision: u64,
    /// Only the organiser may change it.
    pub is_settled: bool,
    /// Of each hand.
    pub points: Vec<Tally>,
    pub totals: Tally,
    /// Nobody has said who reached thirteen first.
    pub waits_for_pope: bool,
    /// Empty if everyone is level, and while the Pope is not known.
    pub winners: Vec<Seat>,
}

impl TableResult {
    pub fn new(
        written: WrittenHands,
        revision: u64,
        is_settled: bool,
        plan: &Plan,
    ) -> Result<TableResult, Refusal> {
        let score = written.score(plan)?;
        let (leaders, waits_for_pope) = (leaders(&score), score.waits_for_pope());
        let is_decided = leaders.len() < score.setup.seats.len() && !waits_for_pope;
        Ok(TableResult {
            written,
            revision,
            is_settled,
            points: score.rows.iter().map(|row| row.points).collect(),
            totals: score.totals,
            waits_for_pope,
            winners: if is_decided { leaders } else { Vec::new() },
        })
    }
}
