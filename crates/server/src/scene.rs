//! What a browser draws, worked out here so that it needs no rules. All of it follows from one
//! seat's [`View`] or from finished hands, and none of it needs a table.

use std::collections::BTreeMap;

use alkort_rules::{
    Card, CardSet, Event, HAND_SIZE, IllegalMove, Match, Move, Phase, Rules, Seat, Tally, Tier, Trick,
    TrickReason, View,
};
use serde::Serialize;
use utoipa::ToSchema;

/// The shortest opening run that scores extra: a múkur.
const SHORTEST_RUN: u32 = 5;

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
pub struct SeatCard {
    pub seat: Seat,
    pub card: Card,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TrickScene {
    pub plays: Vec<SeatCard>,
    /// So far.
    pub winner: Seat,
    #[schema(required)]
    pub reason: Option<TrickReason>,
}

impl TrickScene {
    fn of(trick: &Trick) -> Option<TrickScene> {
        let plays = trick.plays().map(|(seat, card)| SeatCard { seat, card }).collect();
        Some(TrickScene { plays, winner: trick.winning()?.0, reason: trick.reason() })
    }
}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Barred {
    pub card: Card,
    pub why: IllegalMove,
}

/// The table as one seat, or a spectator, sees it.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Scene {
    #[schema(required)]
    pub seat: Option<Seat>,
    /// From 1.
    pub hand_number: usize,
    pub dealer: Seat,
    #[schema(required)]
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
    #[schema(required)]
    pub trick: Option<TrickScene>,
    /// The last finished trick of this hand.
    #[schema(required)]
    pub last_trick: Option<TrickScene>,
    /// Every card played in this hand.
    pub played: Vec<Card>,
    pub tricks: Tally,
    pub totals: Tally,
    #[schema(required)]
    pub toward_pope: Option<Tally>,
    #[schema(required)]
    pub pope: Option<Seat>,
    #[schema(required)]
    pub titles: Option<Tally>,
    #[schema(required)]
    pub winners: Option<Vec<Seat>>,
}

impl Scene {
    /// The scene of a view that a [`Match`] gave.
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
            dealer: view.dealer,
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
            totals: view.totals(),
            toward_pope: view.toward_pope(),
            pope: view.pope,
            titles: view.titles,
            winners: view.winners.clone(),
        }
    }
}

/// A finished hand on the score sheet.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct SheetRow {
    /// From 1.
    pub number: usize,
    pub dealer: Seat,
    pub points: Tally,
    pub tricks: Tally,
    /// An opening run that scored: 5 is a múkur, 6 to 9 a stroka.
    #[schema(required)]
    pub run: Option<u32>,
    pub pope_decided: bool,
    #[schema(required)]
    pub pope_before: Option<Seat>,
    #[schema(required)]
    pub pope: Option<Seat>,
    #[schema(required)]
    pub toward_pope: Option<Tally>,
}

impl SheetRow {
    /// The row of hand `index`, counted from 0, if that hand is finished.
    pub fn of(played: &Match, index: usize) -> Option<SheetRow> {
        let (hand, game) = (played.hand(index)?, played.rules().game());
        let (points, position) = (hand.points()?, hand.position()?);
        Some(SheetRow {
            number: index + 1,
            dealer: hand.deal().dealer(),
            points,
            tricks: Tally::from_fn(game, |seat| position.tricks_won(seat)),
            run: Some(position.opening_run())
                .filter(|&run| game.is_traditional_alkort() && run >= SHORTEST_RUN),
            pope_decided: played.decides_pope(index),
            pope_before: index.checked_sub(1).and_then(|before| played.pope_after(before)),
            pope: played.pope_after(index),
            toward_pope: played.first_hands(index + 1).view(None)?.toward_pope(),
        })
    }

    pub fn all(played: &Match) -> Vec<SheetRow> {
        (0..played.finished_hands()).filter_map(|index| SheetRow::of(played, index)).collect()
    }
}

/// A finished hand with its cards face up.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct OpenHand {
    pub row: SheetRow,
    /// What each seat held at the first lead or drew later, strongest first.
    pub cards: BTreeMap<Seat, Vec<Card>>,
}

impl OpenHand {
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

/// One deal or one move, as one viewer saw it.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Frame {
    pub version: u64,
    pub dealt: bool,
    /// The new events.
    pub events: Vec<Event>,
    pub scene: Scene,
    /// The hand that this move ended.
    #[schema(required)]
    pub ended: Option<OpenHand>,
}

/// What has just happened to a match.
#[derive(Debug, Clone, Copy)]
pub enum Step {
    Dealt,
    Moved { events_before: usize },
}

impl Step {
    /// Makes a move, and notes where its events begin.
    pub fn play(played: &mut Match, choice: Move) -> Result<Step, IllegalMove> {
        let events_before = played.current().map_or(0, |hand| hand.events().len());
        played.play(choice).map(|()| Step::Moved { events_before })
    }
}

impl Frame {
    /// The frame of the `step` that `played` has just taken. There is none before the first deal.
    pub fn of(played: &Match, step: Step, viewer: Option<Seat>, version: u64) -> Option<Frame> {
        let mut view = played.view(viewer)?;
        let (scene, ended) = (Scene::of(&view), OpenHand::of(played, view.hand_index()));
        let (dealt, events) = match step {
            Step::Dealt => (true, view.events),
            Step::Moved { events_before } => (false, view.events.split_off(events_before)),
        };
        Some(Frame { version, dealt, events, scene, ended })
    }
}

/// Cards of equal strength.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Rung {
    pub cards: Vec<Card>,
    pub tier: Tier,
}

/// A rule set with what follows from it.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Setup {
    #[serde(flatten)]
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub partners: bool,
    /// Strongest first.
    pub ladder: Vec<Rung>,
}

impl Setup {
    pub fn of(rules: Rules) -> Setup {
        let (game, ranking) = (rules.game(), rules.ranking());
        let rung =
            |cards: CardSet| Some(Rung { cards: ranking.sorted(cards), tier: ranking.tier(cards.first()?) });
        Setup {
            rules,
            seats: game.seats().to_vec(),
            partners: game.partner_of(Seat::North).is_some(),
            ladder: ranking.ladder().into_iter().filter_map(rung).collect(),
        }
    }
}
