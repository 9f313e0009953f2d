//! A bot as a guest at a server's table: `alkort bot --join`. It uses the HTTP API as any client does.

mod invitation;
mod live_stream;
mod requests;
mod visit;

pub use invitation::Invitation;
pub use visit::Visit;
