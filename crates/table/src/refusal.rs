//! Why a request is not carried out. It is data, so that each host can give it a status or its own words.

use std::fmt::{self, Display};

use alkort_rules::RecordError;
use serde::Serialize;
use serde_json::{Map, Value};

/// The engine's own reasons to refuse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum RefusalCode {
    Malformed,
    BadToken,
    NotHost,
    HintsOff,
    ChatOff,
    KeptOut,
    ApprovalNeeded,
    NotFound,
    UnknownTable,
    UnknownHand,
    StaleVersion,
    SeatTaken,
    TableFull,
    AlreadyStarted,
    NotStarted,
    NotDecided,
    MatchNotOver,
    Continued,
    CannotPlayOn,
    PracticeTable,
    NotAway,
    Unhurried,
    OutOfTurn,
    BadSeats,
    UnknownLevel,
    UnknownPosition,
    CannotRemoveHost,
    CannotTakeBack,
    NothingToTakeBack,
    NameTooLong,
    ChatTooLong,
    ChatEmpty,
    ControlCharacter,
    TooManyChanges,
    Sealed,
    EveningTable,
    TableClosed,
    UnknownEvening,
    NotOrganiser,
    BadPlan,
    NameEmpty,
    EveningFull,
    EveningOver,
    WrongRound,
    TooFewGuests,
    NeedsPhones,
    StaleResult,
    TooManyHands,
    NeedsTwoTables,
    DoorClosed,
    NameTaken,
    GuestRemoved,
    StillPlaying,
    /// A bug, or stored data that is damaged.
    Internal,
}

impl RefusalCode {
    /// The refusal with this code and an explanation in English.
    pub fn because(self, message: impl Display) -> Refusal {
        Refusal { code: Code::Engine(self), message: message.to_string(), args: Map::new() }
    }

    /// The refusal of something that goes past a limit.
    pub fn past_limit(self, limit: usize, unit: &str) -> Refusal {
        self.because(format!("the limit is {limit} {unit}")).with("limit", limit)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Code {
    Engine(RefusalCode),
    /// The `kind` of a fault in a move, a house rule or a record.
    Rules(String),
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    /// In English.
    pub message: String,
    /// What a translation of the message needs.
    pub args: Map<String, Value>,
}

impl Refusal {
    /// An error of the rules crate, which serializes as a `kind` and its arguments.
    pub fn of_rules(fault: impl Serialize + Display) -> Refusal {
        let Ok(Value::Object(mut args)) = serde_json::to_value(&fault) else {
            return RefusalCode::Internal.because(fault);
        };
        match args.remove("kind") {
            Some(Value::String(kind)) => {
                Refusal { code: Code::Rules(kind), message: fault.to_string(), args }
            }
            _ => RefusalCode::Internal.because(fault),
        }
    }

    pub fn unknown_table() -> Refusal {
        RefusalCode::UnknownTable.because("there is no such table; it may have been deleted")
    }

    pub(crate) fn kept_out() -> Refusal {
        RefusalCode::KeptOut.because("the host has removed you from this table")
    }

    pub fn bad_token() -> Refusal {
        RefusalCode::BadToken
            .because("this needs the token of a seat at this table, as Authorization: Bearer TOKEN")
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Serialize) -> Refusal {
        self.args.insert(name.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }
}

impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Refusal {
        Refusal { message: error.to_string(), ..Refusal::of_rules(error.fault) }
            .with("hand", error.hand)
            .with("move", error.move_number)
    }
}
