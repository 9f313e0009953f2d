//! Arguments from Python, and results and errors for it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use alkort_rules::{Game, Move, Rules, Seat, View};
use pyo3::exceptions::{PyOSError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use serde::Serialize;

use crate::actions;

pyo3::create_exception!(
    alkort,
    IllegalMove,
    PyValueError,
    "A move that the rules forbid. Its `kind` names the rule, such as \"not-held\"."
);

/// The rules' own error, with `place` before its message.
pub fn illegal_move(py: Python<'_>, why: alkort_rules::IllegalMove, place: &str) -> PyErr {
    let error = IllegalMove::new_err(format!("{place}{why}"));
    let described = serde_json::to_value(why).expect("an error serializes");
    error.value(py).setattr("kind", described["kind"].as_str()).err().unwrap_or(error)
}

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}

pub type HouseRules<'py> = BTreeMap<String, Bound<'py, PyAny>>;

pub fn rules_of(game: &str, house_rules: Option<HouseRules<'_>>) -> PyResult<Rules> {
    let mut rules = Rules::new(parse(game)?);
    for (key, value) in house_rules.unwrap_or_default() {
        rules = rules.with(&key, value.str()?.to_str()?).map_err(value_error)?;
    }
    Ok(rules)
}

pub fn seat_in(game: Game, text: &str) -> PyResult<Seat> {
    let seat = parse(text)?;
    if !game.seats().contains(&seat) {
        return Err(value_error(alkort_rules::IllegalMove::NoSuchSeat { seat }));
    }
    Ok(seat)
}

/// A seat's place among those that its game uses.
pub fn player_number(game: Game, seat: Seat) -> usize {
    game.seats().iter().position(|&other| other == seat).expect("the seat is in the game")
}

pub fn move_of(action: i64) -> Result<Move, String> {
    let choice = usize::try_from(action).ok().and_then(|index| actions::MOVES.get(index));
    choice
        .copied()
        .ok_or_else(|| format!("{action} is not an action: they run from 0 to {}", actions::COUNT - 1))
}

pub struct Seed(pub u64);

impl Seed {
    pub fn or_entropy(seed: Option<Seed>) -> PyResult<u64> {
        match seed {
            Some(Seed(seed)) => Ok(seed),
            None => getrandom::u64().map_err(|cause| PyOSError::new_err(cause.to_string())),
        }
    }
}

impl FromPyObject<'_, '_> for Seed {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Seed> {
        object.extract().map(Seed).map_err(|error: PyErr| {
            if error.is_instance_of::<PyOverflowError>(object.py()) {
                value_error("a seed is a whole number from 0 to 2**64 - 1")
            } else {
                error
            }
        })
    }
}

/// Through JSON, so that Python sees exactly what the bot protocol sends.
pub fn to_python<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?.call_method1("loads", (serde_json::to_string(value).map_err(value_error)?,))
}

pub fn view_from(object: &Bound<'_, PyAny>) -> PyResult<View> {
    let text: String = object.py().import("json")?.call_method1("dumps", (object,))?.extract()?;
    // Read as a value first, so that an error gives no line and column of a text that the caller never saw.
    let value: serde_json::Value = serde_json::from_str(&text).map_err(value_error)?;
    serde_json::from_value(value).map_err(|cause| value_error(format!("this is not a view: {cause}")))
}
