//! A table's result. It has one form, the score pad's, whether it was played on phones or with real cards.

use alkort_coach::pad::{PadHand, PadNext, PadScore};
use alkort_rules::{Match, Rules, Seat, Tally};
use alkort_table::{Refusal, RefusalCode, SheetRow};
use serde::{Deserialize, Serialize};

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

    /// The pad of a table that plays `length` hands.
    pub fn score(&self, rules: Rules, length: usize) -> Result<PadScore, Refusal> {
        if self.hands.len() > length {
            return Err(RefusalCode::TooManyHands.past_limit(length, "hands in this evening's rounds"));
        }
        let mut hands = self.hands.clone();
        // Nobody deals after the last hand, so it is not asked who would.
        if let Some(last) = hands.get_mut(length - 1).filter(|_| rules.game().loser_deals()) {
            last.answer = last.winner.map(|winner| vec![rules.game().left_of(winner)]);
        }
        let mut score = PadScore::of(rules, self.first_dealer, &hands)?;
        score.setup.hands = Some(length);
        if score.rows.len() == length {
            score.next = PadNext::Over { winners: leaders(&score) };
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
    /// Of each hand that counts.
    pub points: Vec<Tally>,
    pub totals: Tally,
    /// Empty if everyone is level.
    pub winners: Vec<Seat>,
}

impl TableResult {
    pub fn new(
        written: WrittenHands,
        revision: u64,
        rules: Rules,
        length: usize,
    ) -> Result<TableResult, Refusal> {
        let score = written.score(rules, length)?;
        let winners = Some(leaders(&score)).filter(|seats| seats.len() < score.setup.seats.len());
        Ok(TableResult {
            written,
            revision,
            points: score.rows.iter().map(|row| row.points).collect(),
            totals: score.totals,
            winners: winners.unwrap_or_default(),
        })
    }
}
