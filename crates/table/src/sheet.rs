//! Finished hands, as the score sheet shows them.

use std::collections::BTreeMap;

use alkort_rules::{Card, CardSet, Event, Game, Match, ROUND_HANDS, Rules, Seat, Tally};
use serde::Serialize;

use crate::reasons::{ExtraRound, PopeReason};
use crate::refusal::{Refusal, RefusalCode};

/// Where a hand stands in the rounds of a game that has them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Round {
    /// From 1.
    pub number: usize,
    /// The hand's place in the round, from 1.
    pub hand: usize,
    /// How many hands of the round come after it.
    pub hands_left: usize,
    /// Why it is played, if it is beyond the rounds that were announced.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub extra: Option<ExtraRound>,
}

impl Round {
    /// `index` counts the match's hands from 0.
    pub fn of(rules: Rules, index: usize) -> Option<Round> {
        let hand = index % ROUND_HANDS + 1;
        rules.game().has_pope().then_some(Round {
            number: index / ROUND_HANDS + 1,
            hand,
            hands_left: ROUND_HANDS - hand,
            extra: ExtraRound::of(rules, index),
        })
    }
}

/// What an opening run that scores is called.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum RunName {
    /// The shortest that scores.
    Mukur,
    /// Any longer one.
    Stroka,
}

impl RunName {
    /// `None` if a run of that length does not score.
    pub fn of(game: Game, run: u32) -> Option<RunName> {
        match run.checked_sub(game.shortest_run()?)? {
            0 => Some(RunName::Mukur),
            _ => Some(RunName::Stroka),
        }
    }
}

/// A finished hand on the score sheet.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct SheetRow {
    /// From 1.
    pub number: usize,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub round: Option<Round>,
    pub dealer: Seat,
    pub points: Tally,
    pub tricks: Tally,
    /// The side that won the hand; empty in a game where each player only counts his tricks.
    pub won_by: Vec<Seat>,
    /// An opening run that scored: 5 is a múkur, 6 to 9 a stroka.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub run: Option<u32>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub run_name: Option<RunName>,
    pub pope_decided: bool,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub pope_before: Option<Seat>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub pope: Option<Seat>,
    /// Set if this hand made or kept a Pope.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub pope_reason: Option<PopeReason>,
    /// Set if the match would have ended with this hand, but goes on.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub goes_on: Option<ExtraRound>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub toward_pope: Option<Tally>,
    /// On a table's live stream: the seats for which a stand-in made a move in this hand, if any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "internal-openapi", schema(required = false))]
    pub stand_ins: Vec<Seat>,
}

impl SheetRow {
    /// The row of hand `index`, counted from 0, if that hand is finished.
    pub fn of(played: &Match, index: usize) -> Option<SheetRow> {
        let (hand, game) = (played.hand(index)?, played.rules().game());
        let (points, position) = (hand.points()?, hand.position()?);
        let run_name = RunName::of(game, position.opening_run());
        let has_won = |&seat: &Seat| !game.tricks_score() && points[seat] > 0;
        let after = played.first_hands(index + 1).view(None)?;
        let (round, pope_before, toward_pope) =
            (Round::of(after.rules, index), played.pope_before(index), after.toward_pope());
        let crowned = after.pope.zip(toward_pope).filter(|_| played.decides_pope(index));
        let is_between_rounds = after.winners.is_none() && round.is_some_and(|round| round.hands_left == 0);
        Some(SheetRow {
            number: index + 1,
            round,
            dealer: hand.deal().dealer(),
            points,
            tricks: Tally::from_fn(game, |seat| position.tricks_won(seat)),
            won_by: game.seats().iter().copied().filter(has_won).collect(),
            run: run_name.map(|_| position.opening_run()),
            run_name,
            pope_decided: played.decides_pope(index),
            pope_before,
            pope: after.pope,
            pope_reason: crowned.map(|(pope, tricks)| PopeReason::of(pope, pope_before, tricks)),
            goes_on: ExtraRound::of(after.rules, index + 1).filter(|_| is_between_rounds),
            toward_pope,
            stand_ins: Vec::new(),
        })
    }

    pub fn all(played: &Match) -> Vec<SheetRow> {
        (0..played.finished_hands()).filter_map(|index| SheetRow::of(played, index)).collect()
    }
}

/// A finished hand with its cards face up.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct OpenHand {
    pub row: SheetRow,
    /// What each seat held at the first lead or drew later, strongest first.
    pub cards: BTreeMap<Seat, Vec<Card>>,
}

impl OpenHand {
    /// The hand that a client asks for by its number, counted from 1.
    pub fn numbered(played: &Match, number: usize) -> Result<OpenHand, Refusal> {
        let hand = number.checked_sub(1).and_then(|index| OpenHand::of(played, index));
        hand.ok_or_else(|| {
            RefusalCode::UnknownHand.because(format!("hand {number} has not been played to its end"))
        })
    }

    /// Hand `index`, counted from 0, if it is finished.
    pub fn of(played: &Match, index: usize) -> Option<OpenHand> {
        let (row, hand, rules) = (SheetRow::of(played, index)?, played.hand(index)?, played.rules());
        let cards_of = |holder: Seat| {
            let spent = hand.events().iter().filter_map(|event| match *event {
                Event::Play { seat, card } if seat == holder => Some(card),
                _ => None,
            });
            rules.ranking().sorted(hand.held(holder) | spent.collect::<CardSet>())
        };
        Some(OpenHand {
            row,
            cards: rules.game().seats().iter().map(|&seat| (seat, cards_of(seat))).collect(),
        })
    }
}
