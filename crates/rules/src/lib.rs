//! The rules of Alkort and Treikort, two old Icelandic trick-taking games.
//!
//! The crate does no I/O and reads no clock or entropy, so the same calls always give the same
//! match. An illegal move is an error that says why and changes nothing.
//!
//! # Play a match
//!
//! ```
//! use alkort_rules::{Game, Match, Rules, Shuffler};
//!
//! let shuffler = Shuffler::from_seed(7);
//! let mut played = Match::new(Rules::new(Game::Treikort));
//! while played.winners().is_none() {
//!     match played.legal_moves().first() {
//!         Some(&choice) => played.play(choice)?,
//!         None => shuffler.deal_next(&mut played)?,
//!     }
//! }
//! assert_eq!(played.hands().len() % 3, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Read a record, and see it as one seat does
//!
//! ```
//! use alkort_rules::{Record, Seat, TrickReason};
//!
//! let record: Record = r#"
//!     game = "treikort"
//!     [[hand]]
//!     dealer = "S"
//!     N = "QC 2S AC AD JC 6C 6D 8C 7C"
//!     E = "KD 2H 4C AH JD JH 6H 8D 7D"
//!     S = "8S 9H 9D AS JS 6S 8H 7H 7S"
//!     moves = "8D 8H 6C, 7C KD 6S"
//! "#
//! .parse()?;
//!
//! let view = record.played.view(Some(Seat::South)).expect("a hand was dealt");
//! assert_eq!(view.turn, Some(Seat::North));
//! assert_eq!(view.hand.len(), 7);
//!
//! let last = view.tricks()[1];
//! assert_eq!(last.reason(), Some(TrickReason::LedSeven { card: "7C".parse()? }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Errors are data
//!
//! Each serializes as a `kind` and its arguments, for translation, and displays in English.
//!
//! ```
//! use alkort_rules::{Game, IllegalMove, Match, Move, Rules, Shuffler};
//!
//! let mut played = Match::new(Rules::new(Game::Alkort));
//! Shuffler::from_seed(1).deal_next(&mut played)?;
//! let error = played.play(Move::Pass).unwrap_err();
//! assert!(matches!(error, IllegalMove::MustPlay { .. }));
//! assert!(error.to_string().ends_with("must play a card now"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod card;
mod card_set;
mod deal;
mod event;
mod game;
mod hand;
mod house_rule;
mod illegal;
mod matches;
mod moves;
mod opening;
mod phase;
mod pope;
mod position;
mod properties;
mod ranking;
mod record;
mod rules;
mod rules_serde;
mod scoreboard;
mod seat;
mod shuffler;
mod tally;
mod text;
mod trick;
mod view;

pub use card::{Card, Rank, Suit};
pub use card_set::{CardSet, CardSetIter};
pub use deal::{Deal, DealError};
pub use event::Event;
pub use game::Game;
pub use hand::Hand;
pub use house_rule::{HouseRule, RuleValues, RulesError};
pub use illegal::IllegalMove;
pub use matches::Match;
pub use moves::Move;
#[doc(hidden)]
pub use opening::Opening;
pub use phase::Phase;
pub use pope::{ROUND_HANDS, TRICKS_FOR_POPE};
pub use position::Position;
pub use properties::{FirstLead, HAND_SIZE, Scoring};
pub use ranking::{Ranking, Tier};
pub use record::{FileError, MAX_RECORD_BYTES, Record, RecordError, RecordFault, Sitting};
pub use rules::{Ending, RankingOrder, Rules, TributeRule};
#[doc(hidden)]
pub use scoreboard::Scoreboard;
pub use seat::{BySeat, Seat};
pub use shuffler::Shuffler;
pub use tally::Tally;
pub use text::ParseError;
pub use trick::{Trick, TrickReason};
pub use view::View;
