//! Exact open-hands search. Internal to the `alkort` binary: anything here may change in any release.
//!
//! A *value* is what a seat can guarantee with every hand and the stock's order known to all:
//! - `alkort`: its side's tricks in the whole hand;
//! - traditional Alkort: its side's points for the hand minus the other side's;
//! - Treikort: its own tricks in the whole hand, if both others combine against it.
//!
//! To read the code, start with `value`, which turns a value into yes-or-no questions about tricks. `search`
//! answers one such question, on the compact `layout` of a `row` of cards.
//!
//! ```
//! use alkort_rules::{Game, Match, Rules, Shuffler};
//! use alkort_solver::{Limits, Solver};
//!
//! let mut played = Match::new(Rules::new(Game::Treikort));
//! Shuffler::from_seed(1).deal_next(&mut played)?;
//! let position = played.current().and_then(|hand| hand.position()).expect("cards are being played");
//!
//! let mut solver = Solver::default();
//! let values = solver.values(position);
//! assert_eq!(values.len(), position.legal().len());
//!
//! let hurried = solver.solve(position, Limits::nodes(10));
//! for ((_, value), (_, bounds)) in values.iter().zip(&hurried.values) {
//!     assert!(bounds.lower <= *value && *value <= bounds.upper);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cache;
mod entry;
mod layout;
mod limits;
mod lowering;
mod order;
mod players;
mod proof;
mod row;
mod search;
mod solver;
mod sure;
mod trick;
mod value;

pub use limits::{Deadline, Limits};
pub use solver::{Solution, Solver};
pub use value::{Bounds, final_value};
