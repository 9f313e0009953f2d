//! What the players say of one hand, and what it is worth.

use alkort_rules::{DealError, Game, Seat, Tally};
use alkort_table::{Refusal, RunName};
use serde::{Deserialize, Serialize};

/// A hand that was played with real cards. Treikort gives `tricks`, and Alkort `winner`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct PadHand {
    /// One player may be left out: he took the rest.
    pub tricks: Option<Tally>,
    /// Anyone of the winning side.
    pub winner: Option<Seat>,
    /// The length of the winners' múkur or stroka.
    pub run: Option<u32>,
    /// One of the choices of a question about this hand. It is ignored where there is no such choice,
    /// which a correction can bring about.
    pub answer: Option<Vec<Seat>>,
}

/// Why no hand can have ended so.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum ImpossibleHand {
    #[error("that makes {given} tricks, but a hand has only {tricks}")]
    TooManyTricks { given: u32, tricks: u32 },
    #[error("that makes only {given} of the {tricks} tricks")]
    TooFewTricks { given: u32, tricks: u32 },
    #[error("give the tricks of all the players, or of all but one")]
    TricksMissing,
    #[error("say who won the hand")]
    WinnerMissing,
    #[error("no run of {run} tricks scores in this game")]
    RunDoesNotScore { run: u32 },
}

impl From<ImpossibleHand> for Refusal {
    fn from(impossible: ImpossibleHand) -> Refusal {
        Refusal::of_rules(impossible)
    }
}

impl PadHand {
    pub(super) fn points(&self, game: Game) -> Result<Tally, Refusal> {
        if let Some(run) = self.run.filter(|&run| !scoring_runs(game).any(|each| each.tricks == run)) {
            return Err(ImpossibleHand::RunDoesNotScore { run }.into());
        }
        let side_tricks = match game.tricks_to_win() {
            None => self.everyones_tricks(game)?,
            // Tricks beyond those that win change nothing but a run.
            Some(enough) => {
                let winner = seated(game, self.winner.ok_or(ImpossibleHand::WinnerMissing)?)?;
                Tally::from_fn(game, |seat| if game.same_side(seat, winner) { enough } else { 0 })
            }
        };
        Ok(Tally::from_fn(game, |seat| game.points(side_tricks[seat], self.run.unwrap_or(0))))
    }

    fn everyones_tricks(&self, game: Game) -> Result<Tally, Refusal> {
        let said = self.tricks.ok_or(ImpossibleHand::TricksMissing)?;
        let (mut left_out, mut given) = (game.seats().to_vec(), 0_u32);
        for (seat, count) in said.iter() {
            seated(game, seat)?;
            left_out.retain(|&other| other != seat);
            given = given.saturating_add(count);
        }
        let tricks = game.tricks() as u32;
        let rest = tricks.checked_sub(given).ok_or(ImpossibleHand::TooManyTricks { given, tricks })?;
        match left_out.len() {
            0 if rest > 0 => Err(ImpossibleHand::TooFewTricks { given, tricks }.into()),
            0 | 1 => {
                Ok(Tally::from_fn(game, |seat| if left_out.contains(&seat) { rest } else { said[seat] }))
            }
            _ => Err(ImpossibleHand::TricksMissing.into()),
        }
    }
}

pub(super) fn seated(game: Game, seat: Seat) -> Result<Seat, Refusal> {
    if game.seats().contains(&seat) {
        Ok(seat)
    } else {
        Err(Refusal::of_rules(DealError::NoSuchSeat { seat }))
    }
}

/// An opening run that scores.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Run {
    pub tricks: u32,
    pub name: RunName,
}

/// Shortest first.
pub(super) fn scoring_runs(game: Game) -> impl Iterator<Item = Run> {
    (1..=game.tricks() as u32)
        .filter_map(move |tricks| Some(Run { tricks, name: RunName::of(game, tricks)? }))
}
