//! One hand of a record, step by step with every card open. Whoever asks already has the record.

use std::collections::BTreeMap;

use alkort_rules::{DealError, FileError, Record, RecordError, Seat};
use alkort_table::{Frame, Refusal, RefusalCode, Scene, Setup, SheetRow, Step, parse};
use serde::{Deserialize, Serialize};

use crate::review::Subject;

/// The largest record that can be replayed or reviewed.
pub const MOST_RECORD_MEBIBYTES: usize = 1;

/// A hand of a record, as a client names it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct HandOfRecord {
    /// As TOML, of at most 1 MiB.
    pub record: String,
    /// From 1.
    pub hand: usize,
}

/// A record that has been read, and the index of a hand that it has.
pub struct ChosenHand {
    pub record: Record,
    pub index: usize,
}

impl HandOfRecord {
    pub fn read(&self) -> Result<ChosenHand, Refusal> {
        if self.record.len() > MOST_RECORD_MEBIBYTES << 20 {
            return Err(RecordError::from(FileError::TooLarge { mebibytes: MOST_RECORD_MEBIBYTES }).into());
        }
        let record: Record = self.record.parse()?;
        let hands = record.played.hands().len();
        if !(1..=hands).contains(&self.hand) {
            let message = format!("the record has no hand {}", self.hand);
            return Err(RefusalCode::UnknownHand.because(message).with("hands", hands));
        }
        Ok(ChosenHand { record, index: self.hand - 1 })
    }
}

impl ChosenHand {
    /// The seat that `written` names, if the record's game has it.
    pub fn seat(&self, written: &str) -> Result<Seat, Refusal> {
        let seat = parse(written)?;
        let exists = self.record.played.rules().game().seats().contains(&seat);
        if exists { Ok(seat) } else { Err(Refusal::of_rules(DealError::NoSuchSeat { seat })) }
    }

    /// With no `viewer` it is a spectator's.
    pub fn replay(&self, viewer: Option<&str>) -> Result<Replay, Refusal> {
        let viewer = viewer.map(|written| self.seat(written)).transpose()?;
        Ok(Replay::of(&self.record, self.index, viewer).expect("the record has the hand"))
    }

    /// That seat's moves, ready to be judged.
    pub fn subject(&self, seat: Seat) -> Subject {
        Subject::new(&self.record.played, self.index, seat).expect("the record has the hand")
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Replay {
    setup: Setup,
    /// Empty where the record has no name.
    players: BTreeMap<Seat, String>,
    /// Every finished hand of the record.
    sheet: Vec<SheetRow>,
    /// The table where the record stops, as a spectator sees it.
    ending: Scene,
    /// How many hands the record has, an unfinished one included.
    hands: usize,
    /// The deal, then each move: step N is the table after move N.
    steps: Vec<Frame>,
    /// The record as far as this hand, with no names or comments, so always small enough for a new table.
    practice_record: String,
}

impl Replay {
    fn of(record: &Record, index: usize, viewer: Option<Seat>) -> Option<Replay> {
        let (whole, rules) = (&record.played, record.played.rules());
        let mut played = whole.rewound(index, 0)?;
        let mut steps = vec![Frame::with_every_card_open(viewer, &played, Step::Dealt)?];
        for &choice in whole.hand(index)?.moves() {
            let step = Step::play(&mut played, choice).ok()?;
            steps.push(Frame::with_every_card_open(viewer, &played, step)?);
        }
        let name = |&seat: &Seat| (seat, record.players[seat].clone().unwrap_or_default());
        Some(Replay {
            setup: Setup::of(rules),
            players: rules.game().seats().iter().map(name).collect(),
            sheet: SheetRow::all(whole),
            ending: Scene::of(&whole.view(None)?),
            hands: whole.hands().len(),
            steps,
            practice_record: Record::new(played).to_string(),
        })
    }
}
