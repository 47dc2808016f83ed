//! An engine's hints, proofs, defences and reviews.

use pyo3::prelude::*;

use super::{Ends, Engine};
use crate::arguments::{callback, named};
use crate::game::Game;
use crate::job::{Job, Outcome};
use crate::limits::Keywords;
use crate::values::Object;

#[pymethods]
impl Engine {
    /// A move for a learner, with its reason, as a `Hint`. It is at full strength whatever the level.
    #[pyo3(signature = (game, **limits))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        self.run(py, limits, Ends::ByItself, |engine, limits| engine.hint(&game.0, limits))?
            .to_python(py)
    }

    /// `hint` as a `Job`.
    #[pyo3(signature = (game, **limits))]
    fn hint_job(&self, game: Game, limits: Option<&Keywords<'_>>) -> PyResult<Job> {
        self.job(limits, Ends::ByItself, |engine, limits| engine.hint_job(&game.0, limits))
    }

    /// Looks for a forced win for the side to move, `by` "fours", "threats" or "any": a `Solution`.
    #[pyo3(signature = (game, *, by="threats", **limits))]
    fn solve<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        by: &str,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let by = named(by)?;
        self.run(py, limits, Ends::Never, |engine, limits| engine.solve(&game.0, by, limits))?
            .to_python(py)
    }

    /// `solve` as a `Job`.
    #[pyo3(signature = (game, *, by="threats", **limits))]
    fn solve_job(&self, game: Game, by: &str, limits: Option<&Keywords<'_>>) -> PyResult<Job> {
        let by = named(by)?;
        self.job(limits, Ends::Never, |engine, limits| engine.solve_job(&game.0, by, limits))
    }

    /// As `solve`, and a win comes with its whole `Proof`.
    #[pyo3(signature = (game, *, by="threats", **limits))]
    fn prove<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        by: &str,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let by = named(by)?;
        self.run(py, limits, Ends::Never, |engine, limits| engine.prove(&game.0, by, limits))?
            .to_python(py)
    }

    /// `prove` as a `Job`.
    #[pyo3(signature = (game, *, by="threats", **limits))]
    fn prove_job(&self, game: Game, by: &str, limits: Option<&Keywords<'_>>) -> PyResult<Job> {
        let by = named(by)?;
        self.job(limits, Ends::Never, |engine, limits| engine.prove_job(&game.0, by, limits))
    }

    /// A `Defence` for every legal point: whether the opponent then wins `by` that attack.
    ///
    /// The limits are for the whole call, and are 2 million nodes if there are none.
    #[pyo3(signature = (game, *, by="threats", **limits))]
    fn defences<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        by: &str,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let by = named(by)?;
        self.run(py, limits, Ends::ByItself, |engine, limits| engine.defences(&game.0, by, limits))?
            .to_python(py)
    }

    /// `defences` as a `Job`.
    #[pyo3(signature = (game, *, by="threats", **limits))]
    fn defences_job(&self, game: Game, by: &str, limits: Option<&Keywords<'_>>) -> PyResult<Job> {
        let by = named(by)?;
        self.job(limits, Ends::ByItself, |engine, limits| engine.defences_job(&game.0, by, limits))
    }

    /// Judges every move of the game, as a `Review`. The limits are for each move.
    ///
    /// `progress(done, total)` is called on this thread after each.
    #[pyo3(signature = (game, *, progress=None, **limits))]
    fn review<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        progress: Option<&Object<'py>>,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let tell = callback(progress, Ok)?;
        let review =
            self.run_reporting(py, limits, Ends::ByItself, tell, |engine, limits, report| {
                engine.review(&game.0, limits, |done, total| report((done, total)))
            })?;
        review.to_python(py)
    }

    /// `review` as a `Job`, whose `steps` are the moves.
    #[pyo3(signature = (game, **limits))]
    fn review_job(&self, game: Game, limits: Option<&Keywords<'_>>) -> PyResult<Job> {
        self.job(limits, Ends::ByItself, |engine, limits| engine.review_job(&game.0, limits))
    }
}
