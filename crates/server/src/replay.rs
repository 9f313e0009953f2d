//! One hand of a record, step by step with every card open. Whoever asks already has the record.

use std::collections::BTreeMap;

use alkort_rules::{Card, Event, Match, Move, Record, Seat};
use serde::Serialize;
use utoipa::ToSchema;

use crate::scene::{Scene, Setup, SheetRow};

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
    /// The record as far as this hand, with no names or comments, so always small enough for a new table.
    practice_record: String,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ReplayStep {
    #[serde(rename = "move")]
    #[schema(required)]
    choice: Option<Move>,
    #[schema(required)]
    by: Option<Seat>,
    /// The new events, as the viewer saw them.
    events: Vec<Event>,
    /// As the viewer sees it.
    scene: Scene,
    /// What each seat holds now, strongest first.
    cards: BTreeMap<Seat, Vec<Card>>,
}

impl Replay {
    /// Hand `index`, counted from 0, if the record has it. With no `viewer` it is a spectator's.
    pub fn of(record: &Record, index: usize, viewer: Option<Seat>) -> Option<Replay> {
        let (whole, rules) = (&record.played, record.played.rules());
        let mut played = whole.rewound(index, 0)?;
        let mut steps = vec![ReplayStep::of(&played, viewer, None, None, 0)?];
        for &choice in whole.hand(index)?.moves() {
            let (by, events_before) = (played.turn(), played.current()?.events().len());
            played.play(choice).ok()?;
            steps.push(ReplayStep::of(&played, viewer, Some(choice), by, events_before)?);
        }
        let name = |&seat: &Seat| (seat, record.players[seat].clone().unwrap_or_default());
        Some(Replay {
            setup: Setup::of(rules),
            players: rules.game().seats().iter().map(name).collect(),
            sheet: SheetRow::all(whole),
            hands: whole.hands().len(),
            steps,
            practice_record: Record::new(played).to_string(),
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
        let view = played.view(viewer)?;
        Some(ReplayStep {
            choice,
            by,
            events: view.events[events_before..].to_vec(),
            scene: Scene::of(&view),
            cards: rules.game().seats().iter().map(held).collect(),
        })
    }
}
