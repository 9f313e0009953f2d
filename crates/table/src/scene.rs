//! What a screen draws, worked out here so that it needs no rules. All of it follows from one seat's [`View`].

use alkort_rules::{Card, Event, HAND_SIZE, IllegalMove, Move, Phase, Seat, Tally, Trick, TrickReason, View};
use serde::Serialize;

use crate::reasons::DealerReason;
use crate::sheet::Round;

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct SeatCard {
    pub seat: Seat,
    pub card: Card,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct TrickScene {
    pub plays: Vec<SeatCard>,
    /// So far.
    pub winner: Seat,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub reason: Option<TrickReason>,
}

impl TrickScene {
    /// `None` until a card is led.
    pub fn of(trick: &Trick) -> Option<TrickScene> {
        let plays = trick.plays().map(|(seat, card)| SeatCard { seat, card }).collect();
        Some(TrickScene { plays, winner: trick.winning()?.0, reason: trick.reason() })
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Barred {
    pub card: Card,
    pub why: IllegalMove,
}

/// Who must have the device. Everyone may know it.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Handover {
    /// Null while the table plays on by itself.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub(crate) to: Option<Seat>,
    /// The last card that a person played can be taken back.
    pub(crate) can_take_back: bool,
}

/// The table as one seat, or a spectator, sees it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Scene {
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub seat: Option<Seat>,
    /// From 1.
    pub hand_number: usize,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub round: Option<Round>,
    pub dealer: Seat,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub dealer_reason: Option<DealerReason>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub turn: Option<Seat>,
    pub phase: Phase,
    /// Strongest first.
    pub hand: Vec<Card>,
    pub legal: Vec<Move>,
    pub barred: Vec<Barred>,
    /// How many cards each seat holds.
    pub held: Tally,
    /// How many cards the stock has.
    pub stock: usize,
    /// Cards shown to this viewer and not yet played.
    pub shown: Vec<SeatCard>,
    /// The unfinished trick.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub trick: Option<TrickScene>,
    /// The last finished trick of this hand.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub last_trick: Option<TrickScene>,
    /// Every card played in this hand.
    pub played: Vec<Card>,
    pub tricks: Tally,
    /// The seats that have won this hand, if that is settled while tricks remain.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub decided: Option<Vec<Seat>>,
    pub totals: Tally,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub toward_pope: Option<Tally>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub pope: Option<Seat>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub titles: Option<Tally>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub winners: Option<Vec<Seat>>,
    /// Only where people share one device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handover: Option<Handover>,
}

impl Scene {
    /// The scene of a view that a match gave.
    pub fn of(view: &View) -> Scene {
        let mut held = Tally::from_fn(view.game(), |_| HAND_SIZE as u32);
        let mut stock = view.game().stock_size();
        let (mut shown, mut played) = (Vec::new(), Vec::new());
        for &event in &view.events {
            match event {
                Event::Show { seat, card } => shown.extend(card.map(|card| SeatCard { seat, card })),
                Event::Play { seat, card } => {
                    held[seat] -= 1;
                    played.push(card);
                }
                Event::Draw { seat, .. } => {
                    held[seat] += 1;
                    stock -= 1;
                }
                Event::Exchange { .. } => stock -= HAND_SIZE - 1,
                Event::GiveHighest { seat, to, .. }
                | Event::GiveSeven { seat, to, .. }
                | Event::GiveBack { seat, to, .. } => {
                    held[seat] -= 1;
                    held[to] += 1;
                }
                Event::Trick { .. } | Event::Weak { .. } | Event::Pass { .. } | Event::NoSeven { .. } => {}
            }
        }
        shown.retain(|shown| !played.contains(&shown.card));
        let mut tricks = view.tricks();
        let trick = tricks.pop_if(|trick| !trick.is_complete());
        Scene {
            seat: view.seat,
            hand_number: view.hand_index() + 1,
            round: Round::of(view.rules, view.hand_index()),
            dealer: view.dealer,
            dealer_reason: DealerReason::of(view),
            turn: view.turn,
            phase: view.phase(),
            hand: view.hand.clone(),
            legal: view.legal.clone(),
            barred: view
                .hand
                .iter()
                .filter_map(|&card| Some(Barred { card, why: view.why_not(card)? }))
                .collect(),
            held,
            stock,
            shown,
            trick: trick.as_ref().and_then(TrickScene::of),
            last_trick: tricks.last().and_then(TrickScene::of),
            played,
            tricks: view.tricks_won(),
            decided: early_winners(view),
            totals: view.totals(),
            toward_pope: view.toward_pope(),
            pope: view.pope,
            titles: view.titles,
            winners: view.winners.clone(),
            handover: None,
        }
    }
}

/// The seats that have won the hand, if that is settled while tricks remain.
pub fn early_winners(view: &View) -> Option<Vec<Seat>> {
    let (game, won) = (view.game(), view.tricks_won());
    // Where runs score, a hand that is won can still be worth more.
    if view.turn.is_none() || game.runs_score() {
        return None;
    }
    let needed = game.tricks_to_win()?;
    let side_tricks = |seat| won[seat] + game.partner_of(seat).map_or(0, |partner| won[partner]);
    let winners: Vec<Seat> =
        game.seats().iter().copied().filter(|&seat| side_tricks(seat) >= needed).collect();
    if winners.is_empty() { None } else { Some(winners) }
}
