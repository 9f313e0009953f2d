//! The one place where a refusal or a failure gets its HTTP status.

use std::fmt::Display;

use alkort_table::{Code, Corrupt, Refusal, RefusalCode};
use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::store::StoreError;

/// The reasons to refuse that only a server has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ServerCode {
    ListingOff,
    OtherOrigin,
    ForeignHost,
    MethodNotAllowed,
    Timeout,
    BodyTooLarge,
    TooManyRequests,
    TooManyTables,
    TooManyHints,
    TooManyReviews,
    TooMuchChat,
    TooManyConnections,
    TooSlow,
    DatabaseUnavailable,
    ShuttingDown,
}

/// Why a request failed. A fault in a move, a house rule or a record has the `kind` that the rules give
/// it instead.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum ErrorCode {
    Engine(RefusalCode),
    Server(ServerCode),
}

impl ToSchema for ErrorCode {}

/// To a client both kinds are one list of words.
impl PartialSchema for ErrorCode {
    fn schema() -> RefOr<Schema> {
        let codes = [RefusalCode::schema(), ServerCode::schema()].into_iter().flat_map(|kind| match kind {
            RefOr::T(Schema::Object(kind)) => kind.enum_values.unwrap_or_default(),
            _ => Vec::new(),
        });
        ObjectBuilder::new().schema_type(Type::String).enum_values(Some(codes)).into()
    }
}

impl ErrorCode {
    fn status(self) -> StatusCode {
        use ErrorCode::{Engine, Server};
        use RefusalCode::*;
        use ServerCode::*;
        match self {
            Engine(Malformed) => StatusCode::BAD_REQUEST,
            Engine(BadToken) => StatusCode::UNAUTHORIZED,
            Engine(NotHost | HintsOff | KeptOut | ApprovalNeeded | Sealed | NotOrganiser) => {
                StatusCode::FORBIDDEN
            }
            Engine(ChatOff | DoorClosed | GuestRemoved) => StatusCode::FORBIDDEN,
            Server(ListingOff | OtherOrigin | ForeignHost) => StatusCode::FORBIDDEN,
            Engine(NotFound | UnknownTable | UnknownHand | UnknownEvening) => StatusCode::NOT_FOUND,
            Server(MethodNotAllowed) => StatusCode::METHOD_NOT_ALLOWED,
            Server(Timeout | TooSlow) => StatusCode::REQUEST_TIMEOUT,
            Engine(
                StaleVersion | SeatTaken | TableFull | AlreadyStarted | MatchNotOver | Continued
                | PracticeTable | NotAway | NotDecided | EveningTable | TableClosed | EveningFull
                | EveningOver | WrongRound | TooFewGuests | StaleResult | CannotPlayOn,
            ) => StatusCode::CONFLICT,
            Engine(Unhurried | NeedsTwoTables | NameTaken | StillPlaying) => StatusCode::CONFLICT,
            Server(BodyTooLarge) => StatusCode::PAYLOAD_TOO_LARGE,
            Engine(
                NotStarted | OutOfTurn | BadSeats | UnknownLevel | UnknownPosition | CannotRemoveHost
                | CannotTakeBack | NothingToTakeBack | NameTooLong | ChatTooLong | ChatEmpty
                | ControlCharacter | TooManyChanges | BadPlan | NameEmpty | NeedsPhones | TooManyHands,
            ) => StatusCode::UNPROCESSABLE_ENTITY,
            Server(
                TooManyRequests | TooManyTables | TooManyHints | TooManyReviews | TooMuchChat
                | TooManyConnections,
            ) => StatusCode::TOO_MANY_REQUESTS,
            Engine(Internal) => StatusCode::INTERNAL_SERVER_ERROR,
            Server(DatabaseUnavailable | ShuttingDown) => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    fn because(self, message: impl Display) -> ApiError {
        let code = std::fmt::from_fn(|f| self.serialize(f)).to_string();
        ApiError { status: self.status(), code, message: message.to_string(), args: Map::new() }
    }
}

impl ServerCode {
    /// The error with this code and an explanation in English.
    pub fn because(self, message: impl Display) -> ApiError {
        ErrorCode::Server(self).because(message)
    }

    /// The refusal of something that goes past a limit.
    pub fn past_limit(self, limit: usize, unit: &str) -> ApiError {
        let args = Map::from_iter([("limit".to_owned(), limit.into())]);
        ApiError { args, ..self.because(format!("the limit is {limit} {unit}")) }
    }
}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    /// An `ErrorCode`, or the `kind` of a fault that the rules name.
    pub code: String,
    /// In English.
    pub message: String,
    /// What a translation of the message needs.
    #[serde(skip_serializing_if = "Map::is_empty")]
    #[schema(value_type = HashMap<String, Value>, required = false)]
    args: Map<String, Value>,
}

#[derive(Serialize, ToSchema)]
pub struct ErrorBody {
    error: ApiError,
}

pub type Result<T, E = ApiError> = std::result::Result<T, E>;

impl ApiError {
    /// Logs the cause, which the client is not told.
    pub fn internal(cause: impl Display) -> ApiError {
        tracing::error!(%cause, "internal error");
        ApiError::already_logged()
    }

    /// A failure whose cause was logged when it was found.
    pub fn already_logged() -> ApiError {
        ErrorCode::Engine(RefusalCode::Internal).because("the server failed; its log says why")
    }

    /// Whether the same request may work later.
    pub fn is_passing(&self) -> bool {
        self.status == StatusCode::SERVICE_UNAVAILABLE
    }

    pub fn is(&self, code: ServerCode) -> bool {
        self.code == code.because("").code
    }

    pub fn damaged_table() -> ApiError {
        ErrorCode::Engine(RefusalCode::Internal).because(
            "this table's log is damaged; the hands before the damage can be exported, and its host can delete it",
        )
    }

    pub fn damaged_evening() -> ApiError {
        let message = "this evening's log is damaged; the standings before the damage can be exported, \
            and its organiser can delete it";
        let args = Map::from_iter([("damaged".to_owned(), true.into())]);
        ApiError { args, ..ErrorCode::Engine(RefusalCode::Internal).because(message) }
    }

    pub fn shutting_down() -> ApiError {
        ServerCode::ShuttingDown.because("the server is shutting down")
    }

    pub fn malformed(message: impl Display) -> ApiError {
        ErrorCode::Engine(RefusalCode::Malformed).because(message)
    }

    pub fn not_found(message: impl Display) -> ApiError {
        ErrorCode::Engine(RefusalCode::NotFound).because(message)
    }
}

impl From<Refusal> for ApiError {
    fn from(Refusal { code, message, args }: Refusal) -> ApiError {
        match code {
            Code::Engine(RefusalCode::Internal) => ApiError::internal(message),
            Code::Engine(code) => ApiError { args, ..ErrorCode::Engine(code).because(message) },
            Code::Rules(code) => ApiError { status: StatusCode::UNPROCESSABLE_ENTITY, code, message, args },
        }
    }
}

impl From<Corrupt> for ApiError {
    fn from(corrupt: Corrupt) -> ApiError {
        ApiError::internal(corrupt)
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> ApiError {
        tracing::error!(%error, "the database failed");
        ServerCode::DatabaseUnavailable.because("the server cannot use its database just now; try again")
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                Some([(header::RETRY_AFTER, "2")])
            }
            _ => None,
        };
        (self.status, advice, Json(ErrorBody { error: self })).into_response()
    }
}
