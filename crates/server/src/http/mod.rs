//! The HTTP routes. A handler reads a request, hands it to the engine and writes the answer.

mod assets;
mod coaching;
mod evenings;
mod extract;
mod lessons;
mod lists;
mod live;
mod observe;
mod origins;
mod play;
mod polls;
mod puzzles;
mod real_cards;
mod record_body;
mod requests;
mod router;
mod seats;
mod site;
mod tables;
mod token;

pub use observe::serve_metrics;
pub use router::{openapi, router};
