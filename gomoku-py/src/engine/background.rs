//! An engine's work while its caller goes on: a search that was started, and pondering.

use gomoku_core as core;
use pyo3::prelude::*;

use super::Engine;
use crate::arguments::{setting, whole};
use crate::errors::OrRaise;
use crate::game::Game;
use crate::job::SLICE;
use crate::limits::{self, Keywords};
use crate::results;
use crate::values::{self, Object};

#[pymethods]
impl Engine {
    /// Begins a search on a thread and returns at once. See `poll`, `progress` and `cancel`.
    #[pyo3(signature = (game, **limits))]
    fn start(&self, game: Game, limits: Option<&Keywords<'_>>) -> PyResult<()> {
        let limits = limits::for_search(limits, &game, self.level().is_some())?;
        self.0.with(|engine| engine.start(&game.0, limits).or_raise())
    }

    /// Begins a search that needs no thread: it runs only inside `advance`.
    #[pyo3(signature = (game, **limits))]
    fn start_sliced(&self, game: Game, limits: Option<&Keywords<'_>>) -> PyResult<()> {
        let limits = limits::for_search(limits, &game, self.level().is_some())?;
        self.0.with(|engine| engine.start_sliced(&game.0, limits).or_raise())
    }

    /// Runs a sliced search for up to `nodes` more nodes, then answers as `poll` does.
    fn advance<'py>(&self, nodes: &Object<'py>) -> PyResult<Option<Object<'py>>> {
        let (py, mut nodes): (_, u64) = (nodes.py(), setting("nodes", whole(nodes)?)?);
        self.0.with(|engine| {
            loop {
                let slice = nodes.min(SLICE);
                nodes -= slice;
                match py.detach(|| engine.advance(slice)).or_raise()? {
                    None if nodes > 0 => py.check_signals()?,
                    found => return found.map(|found| results::search(py, &found)).transpose(),
                }
            }
        })
    }

    /// The result of the search that was started, once, when it has ended; until then None.
    fn poll<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let found = self.0.with(|engine| engine.poll().or_raise())?;
        found.map(|found| results::search(py, &found)).transpose()
    }

    /// The result so far of the search that was started, if it has one.
    fn progress<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let found = self.0.with(|engine| Ok(engine.progress()))?;
        found.map(|found| results::search(py, &found)).transpose()
    }

    /// Ends the search that was started and returns its result so far; None if there is no search.
    fn cancel<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let found = self.0.with(|engine| Ok(py.detach(|| engine.cancel())))?;
        found.map(|found| results::search(py, &found)).transpose()
    }

    /// Whether a search is under way, or one that was started has a result to collect.
    #[getter]
    fn is_searching(&self) -> bool {
        self.0.with(|engine| Ok(engine.is_searching())).unwrap_or(true)
    }

    /// Thinks on a thread while the opponent, who is to move, does. It returns the reply expected.
    ///
    /// The engine's next work ends that, and a search after that reply goes on from it. It needs
    /// no limit. At a level, and where the game is over or would be, it only returns None.
    #[pyo3(signature = (game, **limits))]
    fn ponder<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Option<Object<'py>>> {
        let limits = limits::for_search(limits, &game, true)?;
        let reply = self.change(|engine| engine.ponder(&game.0, limits))?.or_raise()?;
        reply.map(|reply| values::point(py, reply)).transpose()
    }

    /// As `ponder`, with no thread: it thinks only inside `advance_pondering`.
    #[pyo3(signature = (game, **limits))]
    fn ponder_sliced<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Option<Object<'py>>> {
        let limits = limits::for_search(limits, &game, true)?;
        let reply = self.change(|engine| engine.ponder_sliced(&game.0, limits))?.or_raise()?;
        reply.map(|reply| values::point(py, reply)).transpose()
    }

    /// Gives sliced pondering up to `nodes` more nodes, and returns whether it has use for more.
    fn advance_pondering(&self, nodes: &Object<'_>) -> PyResult<bool> {
        let (py, mut nodes): (_, u64) = (nodes.py(), setting("nodes", whole(nodes)?)?);
        self.0.with(|engine| {
            loop {
                let slice = nodes.min(SLICE);
                nodes -= slice;
                match py.detach(|| engine.advance_pondering(slice)) {
                    true if nodes > 0 => py.check_signals()?,
                    wants_more => return Ok(wants_more),
                }
            }
        })
    }

    /// Frees the processor. What was pondered is kept for the next search.
    fn stop_pondering(&self) -> PyResult<()> {
        self.change(core::Engine::stop_pondering)
    }

    /// Whether pondering was begun, and has been neither stopped nor ended by another call.
    #[getter]
    fn is_pondering(&self) -> bool {
        self.change(|engine| engine.is_pondering()).unwrap_or(false)
    }
}
