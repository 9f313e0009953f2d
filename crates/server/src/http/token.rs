//! The tokens that newcomers make up.

use std::ops::RangeInclusive;

use crate::error::{ApiError, Result};
use crate::secret;

const TOKEN_CHARS: RangeInclusive<usize> = 32..=128;

/// The token that a client has made up, so that it can safely send its request again; or else a new one.
pub fn chosen_or_new(token: Option<String>) -> Result<String> {
    let Some(token) = token else { return Ok(secret::new_token()) };
    if TOKEN_CHARS.contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(token);
    }
    let (least, most) = TOKEN_CHARS.into_inner();
    Err(ApiError::malformed(format!("a token is {least} to {most} random hexadecimal digits")))
}
