//! Calls and their answers travel as JSON, such as `{"lesson": {"id": "suits"}}`.

use alkort_table::{Refusal, RefusalCode};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn read_call<Call: DeserializeOwned>(call: &str) -> Result<Call, Refusal> {
    serde_json::from_str(call).map_err(|error| RefusalCode::Malformed.because(error))
}

pub fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("every key is a string")
}
