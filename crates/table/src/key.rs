use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The SHA-256 of a token: all that is kept of it, and a player's identity at a table.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    pub fn of(token: &str) -> Key {
        Key(hex::encode(Sha256::digest(token)))
    }

    /// For a table on a player's own device, which nobody else can reach. No token gives this key.
    pub fn of_device_owner() -> Key {
        Key("owner".to_owned())
    }
}
