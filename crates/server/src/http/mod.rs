//! The HTTP routes. A handler reads a request, hands it to the engine and writes the answer.

mod assets;
mod coaching;
mod companion;
mod evenings;
mod extract;
mod lessons;
mod lists;
mod live;
mod observe;
mod play;
mod puzzles;
mod record_body;
mod router;
mod seats;
mod site;
mod tables;

pub use observe::serve_metrics;
pub use router::{openapi, router};
