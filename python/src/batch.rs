//! The work behind `alkort.Batch`, all of it done without the GIL.

use std::collections::BTreeMap;

use alkort_rules::{BySeat, IllegalMove, Move};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::convert::{
    HouseRules, Seed, illegal_move, move_of, parse, player_number, rules_of, seat_in, value_error,
};
use crate::matches::PyMatch;
use crate::slot::{Setup, Slot};
use crate::{actions, observation};

/// A slot takes about 6 kB.
const MOST_SLOTS: usize = 100_000;

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// The fields of `alkort.Step`, each flat.
type Arrays<'py> = (Array<'py, i8>, Array<'py, i8>, Array<'py, i64>, Array<'py, f32>, Array<'py, bool>);

/// What one step returns, a slot after another.
struct Rows {
    observations: Vec<i8>,
    masks: Vec<i8>,
    players: Vec<i64>,
    rewards: Vec<f32>,
    done: Vec<bool>,
}

impl Rows {
    fn for_slots(count: usize) -> Rows {
        Rows {
            observations: Vec::with_capacity(count * observation::SIZE),
            masks: Vec::with_capacity(count * actions::COUNT),
            players: Vec::with_capacity(count),
            rewards: Vec::with_capacity(count * 4),
            done: Vec::with_capacity(count),
        }
    }

    fn add(&mut self, slot: &mut Slot, rewards: Option<Vec<f64>>) {
        let game = slot.played.rules().game();
        self.observations.extend_from_slice(slot.observe());
        self.masks.extend_from_slice(&actions::legal_mask(slot.hand()));
        self.players.push(player_number(game, slot.turn()) as i64);
        self.done.push(rewards.is_some());
        match rewards {
            Some(rewards) => self.rewards.extend(rewards.into_iter().map(|reward| reward as f32)),
            None => self.rewards.extend(game.seats().iter().map(|_| 0.0)),
        }
    }

    fn into_arrays(self, py: Python<'_>) -> Arrays<'_> {
        (
            self.observations.into_pyarray(py),
            self.masks.into_pyarray(py),
            self.players.into_pyarray(py),
            self.rewards.into_pyarray(py),
            self.done.into_pyarray(py),
        )
    }
}

#[pyclass(module = "alkort._native")]
pub struct NativeBatch {
    setup: Setup,
    slots: Vec<Slot>,
}

#[pymethods]
impl NativeBatch {
    #[new]
    fn new(
        py: Python<'_>,
        game: &str,
        size: i64,
        rules: HouseRules<'_>,
        episode: &str,
        bots: BTreeMap<String, String>,
        seed: Option<Seed>,
    ) -> PyResult<NativeBatch> {
        let size = usize::try_from(size).ok().filter(|size| (1..=MOST_SLOTS).contains(size));
        let size = size.ok_or_else(|| value_error(format!("a batch's size is from 1 to {MOST_SLOTS}")))?;
        let rules = rules_of(game, Some(rules))?;
        let mut setup = Setup { rules, episode: parse(episode)?, bots: BySeat::default() };
        for (seat, level) in bots {
            setup.bots[seat_in(rules.game(), &seat)?] = Some(parse(&level)?);
        }
        if rules.game().seats().iter().all(|&seat| setup.bots[seat].is_some()) {
            return Err(value_error("bots have every seat: leave at least one to play"));
        }
        let seed = Seed::or_entropy(seed)?;
        let slots = py.detach(|| (0..size).map(|index| Slot::new(&setup, seed, index)).collect());
        Ok(NativeBatch { setup, slots })
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> Arrays<'py> {
        let mut rows = Rows::for_slots(self.slots.len());
        py.detach(|| self.slots.iter_mut().for_each(|slot| rows.add(slot, None)));
        rows.into_arrays(py)
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: PyReadonlyArray1<'py, i64>) -> PyResult<Arrays<'py>> {
        let actions = actions.as_array();
        assert_eq!(actions.len(), self.slots.len(), "alkort.Batch checks the shape");
        let choice_at = |(index, &action)| move_of(action).map_err(|why| format!("row {index}: {why}"));
        let choices: Result<Vec<Move>, String> = actions.iter().enumerate().map(choice_at).collect();
        let choices = choices.map_err(value_error)?;
        match py.detach(|| self.play(&choices)) {
            Ok(rows) => Ok(rows.into_arrays(py)),
            Err((index, why)) => Err(illegal_move(py, why, &format!("row {index}: "))),
        }
    }

    fn match_at(&self, index: i64) -> PyResult<PyMatch> {
        let slot = usize::try_from(index).ok().and_then(|index| self.slots.get(index));
        let slot = slot.ok_or_else(|| PyIndexError::new_err(format!("the batch has no row {index}")))?;
        Ok(PyMatch::of(slot.played.clone(), slot.deal_seed))
    }
}

impl NativeBatch {
    /// Checks every move before it makes any, so that an error changes nothing.
    fn play(&mut self, choices: &[Move]) -> Result<Rows, (usize, IllegalMove)> {
        for (index, (slot, &choice)) in self.slots.iter().zip(choices).enumerate() {
            slot.check(choice).map_err(|why| (index, why))?;
        }
        let mut rows = Rows::for_slots(self.slots.len());
        for (slot, &choice) in self.slots.iter_mut().zip(choices) {
            let rewards = slot.step(&self.setup, choice);
            rows.add(slot, rewards);
        }
        Ok(rows)
    }
}
