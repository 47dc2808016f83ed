//! An engine's turns under the opening rules, and its balanced openings.

use pyo3::prelude::*;

use super::{Ends, Engine};
use crate::arguments::{board_size, named, setting, whole};
use crate::game::Game;
use crate::job::{Job, Outcome};
use crate::limits::Keywords;
use crate::opening::Opening;
use crate::results;
use crate::values::Object;

#[pymethods]
impl Engine {
    /// What the player to act in an `Opening` does, until the other is to act or it is finished: a
    /// tuple of `OpeningAction`s to pass to `act` in order.
    #[pyo3(signature = (opening, **limits))]
    fn opening_turn<'py>(
        &self,
        py: Python<'py>,
        opening: &Opening,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let opening = opening.get(py);
        self.run(py, limits, Ends::ByItself, |engine, limits| {
            engine.opening_turn(&opening, limits)
        })?
        .to_python(py)
    }

    /// `opening_turn` as a `Job`.
    #[pyo3(signature = (opening, **limits))]
    fn opening_turn_job(
        &self,
        py: Python<'_>,
        opening: &Opening,
        limits: Option<&Keywords<'_>>,
    ) -> PyResult<Job> {
        let opening = opening.get(py);
        self.job(limits, Ends::ByItself, |engine, limits| engine.opening_turn_job(&opening, limits))
    }

    /// The engine's `Swap2Choice` in a game of 0, 3 or 5 stones.
    #[pyo3(signature = (game, **limits))]
    fn swap2<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let choice =
            self.run(py, limits, Ends::ByItself, |engine, limits| engine.swap2(&game.0, limits))?;
        results::swap2(py, choice)
    }

    /// A game of so many `stones` that the engine rates as even. Another seed gives another.
    #[pyo3(signature = (stones, *, size=15, rule="freestyle", **limits))]
    fn balanced_opening(
        &self,
        py: Python<'_>,
        #[pyo3(from_py_with = whole)] stones: i128,
        #[pyo3(from_py_with = whole)] size: i128,
        rule: &str,
        limits: Option<&Keywords<'_>>,
    ) -> PyResult<Game> {
        let (size, rule, stones) = (board_size(size)?, named(rule)?, setting("stones", stones)?);
        self.run(py, limits, Ends::ByItself, |engine, limits| {
            engine.balanced_opening(size, rule, stones, limits)
        })
        .map(Game)
    }
}
