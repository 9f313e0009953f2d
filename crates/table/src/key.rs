use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The SHA-256 of a token: all that is kept of it, and a player's identity at a table.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    pub fn of(token: &str) -> Key {
        Key(hex::encode(Sha256::digest(token)))
    }

    /// Nobody else can reach a table on a device, so a token there only says who is asking.
    pub fn on_device(token: &str) -> Key {
        Key(token.to_owned())
    }
}
