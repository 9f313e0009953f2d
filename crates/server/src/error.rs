use std::fmt::Display;

use alkort_rules::RecordError;
use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::store::StoreError;

/// The server's own reasons to refuse. A fault in a move, a house rule or a record has the `kind`
/// that the rules give it instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    Malformed,
    BadToken,
    NotHost,
    HintsOff,
    NotFound,
    UnknownTable,
    UnknownHand,
    MethodNotAllowed,
    Timeout,
    StaleVersion,
    SeatTaken,
    TableFull,
    AlreadyStarted,
    NotStarted,
    MatchNotOver,
    PracticeTable,
    NotAway,
    BodyTooLarge,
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
    TooManyRequests,
    TooManyTables,
    TooManyHints,
    TooManyReviews,
    TooMuchChat,
    TooManyConnections,
    TooSlow,
    Internal,
    DatabaseUnavailable,
    ShuttingDown,
}

impl ErrorCode {
    fn status(self) -> StatusCode {
        use ErrorCode::*;
        match self {
            Malformed => StatusCode::BAD_REQUEST,
            BadToken => StatusCode::UNAUTHORIZED,
            NotHost | HintsOff => StatusCode::FORBIDDEN,
            NotFound | UnknownTable | UnknownHand => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Timeout | TooSlow => StatusCode::REQUEST_TIMEOUT,
            StaleVersion | SeatTaken | TableFull | AlreadyStarted | MatchNotOver | PracticeTable
            | NotAway => StatusCode::CONFLICT,
            BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            NotStarted | OutOfTurn | BadSeats | UnknownLevel | UnknownPosition | CannotRemoveHost
            | CannotTakeBack | NothingToTakeBack | NameTooLong | ChatTooLong | ChatEmpty
            | ControlCharacter | TooManyChanges => StatusCode::UNPROCESSABLE_ENTITY,
            TooManyRequests | TooManyTables | TooManyHints | TooManyReviews | TooMuchChat
            | TooManyConnections => StatusCode::TOO_MANY_REQUESTS,
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
            DatabaseUnavailable | ShuttingDown => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    /// The error with this code and an explanation in English.
    pub fn because(self, message: impl Display) -> ApiError {
        let code = serde_json::to_value(self).ok().and_then(|code| code.as_str().map(str::to_owned));
        ApiError {
            status: self.status(),
            code: code.unwrap_or_default(),
            message: message.to_string(),
            args: Map::new(),
        }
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
    /// An error of the rules crate, which serializes as a `kind` and its arguments.
    pub fn of_rules(fault: impl Serialize + Display) -> ApiError {
        let Ok(Value::Object(mut args)) = serde_json::to_value(&fault) else {
            return ApiError::internal(fault);
        };
        let code = args.remove("kind").and_then(|kind| kind.as_str().map(str::to_owned)).unwrap_or_default();
        ApiError { status: StatusCode::UNPROCESSABLE_ENTITY, code, message: fault.to_string(), args }
    }

    /// Logs the cause, which the client is not told.
    pub fn internal(cause: impl Display) -> ApiError {
        tracing::error!(%cause, "internal error");
        ErrorCode::Internal.because("the server failed; its log says why")
    }

    pub fn unknown_table() -> ApiError {
        ErrorCode::UnknownTable.because("there is no such table; it may have been deleted")
    }

    pub fn bad_token() -> ApiError {
        ErrorCode::BadToken
            .because("this needs the token of a seat at this table, as Authorization: Bearer TOKEN")
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Serialize) -> ApiError {
        self.args.insert(name.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }
}

impl From<RecordError> for ApiError {
    fn from(error: RecordError) -> ApiError {
        ApiError { message: error.to_string(), ..ApiError::of_rules(error.fault) }
            .with("hand", error.hand)
            .with("move", error.move_number)
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> ApiError {
        tracing::error!(%error, "the database failed");
        ErrorCode::DatabaseUnavailable.because("the server cannot use its database just now; try again")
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
