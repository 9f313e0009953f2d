//! Everything that the page can ask of the engine. In JSON a call is `{"lesson": {"id": "suits"}}`.

use std::collections::BTreeMap;

use alkort_bots::Level;
use alkort_coach::progress::JudgedHand;
use alkort_coach::replay::HandOfRecord;
use alkort_coach::rulebook::AskTrick;
use alkort_rules::{Game, Move, Seat};
use alkort_table::{Entry, NewPassAndPlay, NewTable, Request, RulesChoice, Summary};
use serde::Deserialize;

/// A `token` says which of a table's people asks, and is null for a spectator. `today` and `day` are dates
/// where the player is, in days since 1970. `plays` and `link` are the texts that the page keeps.
#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub enum Call {
    Catalogue {},
    CreateTable(NewTable),
    CreatePassAndPlay(NewPassAndPlay),
    /// Keeps a table in memory, in place of any with that id. Every call with an `id` of a table needs this.
    LoadTable {
        id: String,
        log: Vec<Entry>,
    },
    CloseTable {
        id: String,
    },
    /// What a request would do. The table stays as it is until the page has stored that, and applies it.
    Decide {
        id: String,
        token: Option<String>,
        request: Request,
    },
    /// The same for the move of a bot, if one is due.
    DecideForBot {
        id: String,
    },
    /// Takes in stored entries, and gives the messages for each of `tokens`.
    Apply {
        id: String,
        log: Vec<Entry>,
        tokens: Vec<Option<String>>,
    },
    Snapshot {
        id: String,
        token: Option<String>,
    },
    Room {
        id: String,
        token: Option<String>,
    },
    Record {
        id: String,
    },
    OpenHand {
        id: String,
        number: usize,
    },
    Hint {
        id: String,
        token: String,
    },
    /// What a review would say of a move that has not been made.
    Judge {
        id: String,
        token: String,
        choice: Move,
    },
    Rematch {
        id: String,
        token: String,
    },

    /// What a list of matches shows of a log.
    Summarise {
        log: Vec<Entry>,
    },
    /// Each log as one entry, for an export. A damaged one ends where it can no longer be replayed.
    PackLogs(BTreeMap<String, Vec<Entry>>),

    Calendar {
        plays: Vec<String>,
        today: u32,
    },
    /// The deals of a day, or else fresh ones.
    BeginSet {
        game: Game,
        day: Option<u32>,
        today: u32,
    },
    /// Takes in the hands that have been finished at the set's tables. `logs` has those of each hand.
    FollowSet {
        plays: Vec<String>,
        logs: Vec<Vec<Vec<Entry>>>,
    },
    Compare {
        plays: Vec<String>,
        name: String,
        links: Vec<String>,
    },
    WriteLink {
        plays: Vec<String>,
        name: String,
        answering: Option<String>,
    },
    OpenLink {
        link: String,
        today: u32,
    },
    CompareInLink {
        link: String,
    },

    Rulebook(RulesChoice),
    Trick(AskTrick),
    Courses {},
    Lesson {
        id: String,
    },
    AnswerLesson {
        id: String,
        choice: String,
    },
    Puzzles {
        today: u32,
    },
    /// The id of a new one.
    MakePuzzle {
        game: Game,
        difficulty: u8,
    },
    PlayPuzzle {
        id: String,
        moves: Vec<String>,
    },
    Excerpt(HandOfRecord),
    Replay {
        hand: HandOfRecord,
        seat: Option<String>,
    },
    Review {
        hand: HandOfRecord,
        seat: String,
    },

    /// `helped` are tricks, and `at` is when the match was last played.
    JudgeHand {
        hand: HandOfRecord,
        seat: Seat,
        helped: Vec<usize>,
        at: i64,
    },
    Progress {
        game: Game,
        hands: Vec<JudgedHand>,
        matches: Vec<Summary>,
    },
    /// `opponents` is the level of the match's bots, if he played it alone.
    MatchReport {
        game: Game,
        hands: Vec<JudgedHand>,
        earlier: Vec<JudgedHand>,
        #[cfg_attr(feature = "internal-openapi", schema(value_type = Option<String>))]
        opponents: Option<Level>,
    },
    Drill {
        hand: HandOfRecord,
        number: usize,
    },
    AnswerDrill {
        hand: HandOfRecord,
        number: usize,
        choice: Move,
        streak: usize,
    },
}
