//! One step of play. Live tables, lessons, replays and puzzles are all shown as a row of these.

use std::collections::BTreeMap;

use alkort_rules::{Card, Event, IllegalMove, Match, Move, Seat};
use serde::Serialize;

use crate::scene::Scene;
use crate::sheet::OpenHand;

/// What has just happened to a match.
#[derive(Debug, Clone, Copy)]
pub enum Step {
    Dealt,
    Moved {
        by: Seat,
        /// Where in the hand's events those of this move begin.
        first_event: usize,
    },
    /// Nothing: the match is shown as it stands.
    Standing,
}

impl Step {
    /// Makes a move for the player on turn.
    pub fn play(played: &mut Match, choice: Move) -> Result<Step, IllegalMove> {
        let hand = played.current().ok_or(IllegalMove::NoHandInPlay)?;
        let (by, first_event) = (hand.turn().ok_or(IllegalMove::HandOver)?, hand.events().len());
        played.play(choice)?;
        Ok(Step::Moved { by, first_event })
    }
}

/// One deal or one move, as one viewer saw it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Frame {
    /// Of the game at a table; 0 elsewhere.
    pub version: u64,
    pub dealt: bool,
    /// Who moved.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub by: Option<Seat>,
    /// The new events.
    pub events: Vec<Event>,
    pub scene: Scene,
    /// The hand that this move ended.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub ended: Option<OpenHand>,
    /// Only where every card is open, in a replay or a puzzle, since a move can name a hidden card.
    #[serde(rename = "move")]
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub choice: Option<Move>,
    /// Only where every card is open: what each seat holds now, strongest first.
    pub cards: BTreeMap<Seat, Vec<Card>>,
}

impl Frame {
    /// The `step` that `played` has just taken, with only what `viewer` has seen. There is none before the
    /// first deal.
    pub fn seen_by(viewer: Option<Seat>, played: &Match, step: Step) -> Option<Frame> {
        let mut view = played.view(viewer)?;
        let (scene, ended) = (Scene::of(&view), OpenHand::of(played, view.hand_index()));
        let (by, events) = match step {
            Step::Dealt => (None, view.events),
            Step::Moved { by, first_event } => (Some(by), view.events.split_off(first_event)),
            Step::Standing => (None, Vec::new()),
        };
        let dealt = matches!(step, Step::Dealt);
        Some(Frame { version: 0, dealt, by, events, scene, ended, choice: None, cards: BTreeMap::new() })
    }

    /// The same with every seat's cards and the move. Never for a hand in play at a table.
    pub fn with_every_card_open(viewer: Option<Seat>, played: &Match, step: Step) -> Option<Frame> {
        let (hand, rules) = (played.current()?, played.rules());
        let held = |&seat: &Seat| (seat, rules.ranking().sorted(hand.held(seat)));
        Some(Frame {
            choice: match step {
                Step::Moved { .. } => hand.moves().last().copied(),
                Step::Dealt | Step::Standing => None,
            },
            cards: rules.game().seats().iter().map(held).collect(),
            ..Frame::seen_by(viewer, played, step)?
        })
    }
}
