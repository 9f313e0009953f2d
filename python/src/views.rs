//! The functions that need only a view, so that a bot behind the protocol can call them.

use alkort_bots::Bot;
use alkort_rules::View;
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::actions::mask_of;
use crate::convert::{Seed, parse, value_error, view_from};
use crate::observation::Observer;

/// What the view's seat knows, as an array of `OBSERVATION_SIZE` small numbers.
#[pyfunction]
pub fn observe<'py>(view: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<i8>>> {
    observation_of(view.py(), &view_from(view)?)
}

pub fn observation_of<'py>(py: Python<'py>, view: &View) -> PyResult<Bound<'py, PyArray1<i8>>> {
    let row = Observer::observe(view).ok_or_else(|| value_error("the view is not that of a player"))?;
    Ok(PyArray1::from_slice(py, &row))
}

/// Whether each of `ACTIONS` is legal for the view's seat.
#[pyfunction]
pub fn action_mask<'py>(view: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<bool>>> {
    Ok(mask_of(&view_from(view)?.legal).map(|entry| entry != 0).to_vec().into_pyarray(view.py()))
}

/// The move of a built-in bot. The same view, level and seed give the same move.
#[pyfunction]
#[pyo3(signature = (view, level, *, seed = Seed(0)), text_signature = "(view, level, *, seed=0)")]
pub fn bot_move(view: &Bound<'_, PyAny>, level: &str, seed: Seed) -> PyResult<String> {
    let (py, view, bot) = (view.py(), view_from(view)?, Bot::new(parse(level)?, seed.0));
    py.detach(|| bot.choose(&view)).map(|choice| choice.to_string()).map_err(value_error)
}
