//! An engine's searches and analyses.

use gomoku_core::{Candidates, Point};
use pyo3::prelude::*;

use super::{Ends, Engine};
use crate::arguments::{self, callback, optional_whole, setting, whole};
use crate::errors::SettingError;
use crate::game::Game;
use crate::job::Job;
use crate::limits::{self, Keywords};
use crate::results;
use crate::values::{self, Object};

const DEFAULT_LINES: usize = 3;

#[pymethods]
impl Engine {
    /// The move that `search` finds.
    #[pyo3(signature = (game, **limits))]
    fn best_move<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let blocked = limits::take_blocked(limits, &game)?;
        let found = self.run(py, limits, Ends::AtALevel, |engine, limits| {
            engine.search(&game.0, limits.with_blocked(blocked))
        })?;
        values::point(py, found.best_move())
    }

    /// As `best_move`, but None where the side to move must pass. `Game.play_or_pass` takes either.
    #[pyo3(signature = (game, **limits))]
    fn move_or_pass<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Option<Object<'py>>> {
        let found = self.run(py, limits, Ends::AtALevel, |engine, limits| {
            engine.move_or_pass(&game.0, limits)
        })?;
        values::optional_point(py, found)
    }

    /// The move to play, with its evaluation and line, as a `SearchResult`.
    ///
    /// `progress` is called on this thread with the result so far, after each finished depth.
    #[pyo3(signature = (game, *, progress=None, **limits))]
    fn search<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        progress: Option<&Object<'py>>,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let tell = callback(progress, |found| Ok((results::search(py, &found)?,)))?;
        let blocked = limits::take_blocked(limits, &game)?;
        let found =
            self.run_reporting(py, limits, Ends::AtALevel, tell, |engine, limits, report| {
                engine.search_with_progress(&game.0, limits.with_blocked(blocked), |found| {
                    report(found.clone())
                })
            })?;
        results::search(py, &found)
    }

    /// `search` as a `Job`.
    #[pyo3(signature = (game, **limits))]
    fn search_job(&self, game: Game, limits: Option<&Keywords<'_>>) -> PyResult<Job> {
        let blocked = limits::take_blocked(limits, &game)?;
        self.job(limits, Ends::AtALevel, |engine, limits| {
            engine.search_job(&game.0, limits.with_blocked(blocked))
        })
    }

    /// As `search`, at full strength, for the best `lines` moves (3 by default) or the given `moves`.
    #[pyo3(signature = (game, *, lines=None, moves=None, progress=None, **limits))]
    fn analyze<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        #[pyo3(from_py_with = optional_whole)] lines: Option<i128>,
        moves: Option<&Object<'py>>,
        progress: Option<&Object<'py>>,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let moves = moves.map(|it| arguments::points(it, game.0.size())).transpose()?;
        let candidates = candidates(lines, moves.as_deref())?;
        let tell = callback(progress, |found| Ok((results::search(py, &found)?,)))?;
        let blocked = limits::take_blocked(limits, &game)?;
        let found =
            self.run_reporting(py, limits, Ends::Never, tell, |engine, limits, report| {
                engine.analyze(&game.0, candidates, limits.with_blocked(blocked), |found| {
                    report(found.clone())
                })
            })?;
        results::search(py, &found)
    }

    /// `analyze` as a `Job`.
    #[pyo3(signature = (game, *, lines=None, moves=None, **limits))]
    fn analyze_job(
        &self,
        game: Game,
        #[pyo3(from_py_with = optional_whole)] lines: Option<i128>,
        moves: Option<&Object<'_>>,
        limits: Option<&Keywords<'_>>,
    ) -> PyResult<Job> {
        let moves = moves.map(|it| arguments::points(it, game.0.size())).transpose()?;
        let wanted = candidates(lines, moves.as_deref())?;
        let blocked = limits::take_blocked(limits, &game)?;
        self.job(limits, Ends::Never, |engine, limits| {
            engine.analyze_job(&game.0, wanted, limits.with_blocked(blocked))
        })
    }

    /// As `analyze`, for the 1 or 2 `stones` after which the mover's estimate is nearest to `target`.
    ///
    /// The result's `line` starts with them, and its other `lines` give other choices.
    #[pyo3(signature = (game, *, stones=1, target=0, progress=None, **limits))]
    fn balancing_moves<'py>(
        &self,
        py: Python<'py>,
        game: Game,
        #[pyo3(from_py_with = whole)] stones: i128,
        #[pyo3(from_py_with = whole)] target: i128,
        progress: Option<&Object<'py>>,
        limits: Option<&Keywords<'py>>,
    ) -> PyResult<Object<'py>> {
        let (stones, target) = (setting("stones", stones)?, estimate(target));
        let tell = callback(progress, |found| Ok((results::search(py, &found)?,)))?;
        let blocked = limits::take_blocked(limits, &game)?;
        let found =
            self.run_reporting(py, limits, Ends::Never, tell, |engine, limits, report| {
                let limits = limits.with_blocked(blocked);
                engine.balancing_moves(&game.0, stones, target, limits, |it| report(it.clone()))
            })?;
        results::search(py, &found)
    }

    /// `balancing_moves` as a `Job`.
    #[pyo3(signature = (game, *, stones=1, target=0, **limits))]
    fn balancing_moves_job(
        &self,
        game: Game,
        #[pyo3(from_py_with = whole)] stones: i128,
        #[pyo3(from_py_with = whole)] target: i128,
        limits: Option<&Keywords<'_>>,
    ) -> PyResult<Job> {
        let (stones, target) = (setting("stones", stones)?, estimate(target));
        let blocked = limits::take_blocked(limits, &game)?;
        self.job(limits, Ends::Never, |engine, limits| {
            engine.balancing_moves_job(&game.0, stones, target, limits.with_blocked(blocked))
        })
    }
}

/// A target beyond every estimate asks for the highest or the lowest.
fn estimate(target: i128) -> i32 {
    target.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

fn candidates(lines: Option<i128>, moves: Option<&[Point]>) -> PyResult<Candidates<'_>> {
    match (lines, moves) {
        (None, None) => Ok(Candidates::Best(DEFAULT_LINES)),
        (Some(lines), None) => setting("lines", lines).map(Candidates::Best),
        (None, Some(moves)) => Ok(Candidates::Moves(moves)),
        (Some(_), Some(_)) => Err(SettingError::new_err("give lines or moves, not both")),
    }
}
