//! One hand of a record, step by step with every card open. Whoever asks already has the record.

use std::collections::BTreeMap;

use alkort_rules::{Card, Event, Match, Move, Record, Seat};
use serde::Serialize;
use utoipa::ToSchema;

use crate::scene::{Scene, SeatCard, Setup, SheetRow};

#[derive(Debug, Serialize, ToSchema)]
pub struct Replay {
    setup: Setup,
    /// Empty where the record has no name.
    players: BTreeMap<Seat, String>,
    /// Every finished hand of the record.
    sheet: Vec<SheetRow>,
    /// How many hands the record has, an unfinished one included.
    hands: usize,
    /// The deal, then each move: step N is the table after move N.
    steps: Vec<ReplayStep>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ReplayStep {
    #[serde(rename = "move")]
    #[schema(required)]
    choice: Option<Move>,
    #[schema(required)]
    by: Option<Seat>,
    /// The new events, with every card named.
    events: Vec<Event>,
    /// As a spectator sees it; in a puzzle, as the player does.
    scene: Scene,
    /// What each seat holds now, strongest first.
    cards: BTreeMap<Seat, Vec<Card>>,
    /// Every card shown so far in the hand, to anyone, played since or not.
    shown: Vec<SeatCard>,
}

impl Replay {
    /// Hand `index`, counted from 0, if the record has it.
    pub fn of(record: &Record, index: usize) -> Option<Replay> {
        let (whole, rules) = (&record.played, record.played.rules());
        let mut played = whole.rewound(index, 0)?;
        let mut steps = vec![ReplayStep::of(&played, None, None, None, 0)?];
        for &choice in whole.hand(index)?.moves() {
            let (by, events_before) = (played.turn(), played.current()?.events().len());
            played.play(choice).ok()?;
            steps.push(ReplayStep::of(&played, None, Some(choice), by, events_before)?);
        }
        let name = |&seat: &Seat| (seat, record.players[seat].clone().unwrap_or_default());
        Some(Replay {
            setup: Setup::of(rules),
            players: rules.game().seats().iter().map(name).collect(),
            sheet: SheetRow::all(whole),
            hands: whole.hands().len(),
            steps,
        })
    }
}

impl ReplayStep {
    pub fn of(
        played: &Match,
        viewer: Option<Seat>,
        choice: Option<Move>,
        by: Option<Seat>,
        events_before: usize,
    ) -> Option<ReplayStep> {
        let (hand, rules) = (played.current()?, played.rules());
        let held = |&seat: &Seat| (seat, rules.ranking().sorted(hand.held(seat)));
        let shown = hand.events().iter().filter_map(|event| match *event {
            Event::Show { seat, card } => Some(SeatCard { seat, card: card? }),
            _ => None,
        });
        Some(ReplayStep {
            choice,
            by,
            events: hand.events()[events_before..].to_vec(),
            scene: Scene::of(&played.view(viewer)?),
            cards: rules.game().seats().iter().map(held).collect(),
            shown: shown.collect(),
        })
    }
}
