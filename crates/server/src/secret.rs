//! Everything that must not be guessed comes from the system's entropy here.

use alkort_rules::Shuffler;
use sha2::{Digest, Sha256};

const ID_BYTES: usize = 12;

pub fn entropy<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system provides entropy");
    bytes
}

pub fn new_id() -> String {
    hex::encode(entropy::<ID_BYTES>())
}

/// The id of the table that the holder of `token` creates. It reveals neither the token nor its key.
pub fn id_for(token: &str) -> String {
    hex::encode(&Sha256::digest(format!("table of {token}"))[..ID_BYTES])
}

pub fn is_id(text: &str) -> bool {
    text.len() == 2 * ID_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub fn new_token() -> String {
    hex::encode(entropy::<16>())
}

pub fn shuffler() -> Shuffler {
    Shuffler::from_key(entropy())
}

pub fn seed() -> u64 {
    u64::from_le_bytes(entropy())
}
