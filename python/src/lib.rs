//! The native part of the Python package. It only hosts the engine; `package/alkort/_native.pyi` has its types.

mod actions;
mod batch;
mod convert;
mod episode;
mod information;
mod matches;
mod observation;
mod sampling;
mod slot;
mod views;

#[pyo3::pymodule]
mod _native {
    use alkort_bots::Level;
    use alkort_rules::Game;
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use crate::batch::NativeBatch;
    #[pymodule_export]
    use crate::convert::IllegalMove;
    #[pymodule_export]
    use crate::matches::PyMatch;
    #[pymodule_export]
    use crate::views::{action_mask, bot_move, observe};
    use crate::{actions, observation};

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let py = module.py();
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("GAMES", PyTuple::new(py, Game::ALL.map(Game::name))?)?;
        module.add("LEVELS", PyTuple::new(py, Level::ALL.map(Level::name))?)?;
        module.add("ACTIONS", PyTuple::new(py, actions::MOVES.map(|choice| choice.to_string()))?)?;
        module.add("OBSERVATION_SIZE", observation::SIZE)?;
        module.add("PART_SIZES", observation::PARTS.map(|(_, name, size)| (name, size)))
    }
}
