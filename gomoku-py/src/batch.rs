//! `gomoku.self_play` and `gomoku.analyze_many`: many searches in one call, across cores.

use gomoku_core::{Batch, Color, Evaluation, StopHandle, TrainingError};
use numpy::{Element, PyArray1};
use pyo3::prelude::*;

use crate::arguments::{self, callback, optional_whole, setting, starting_game, whole};
use crate::arrays::{Flags, Output, fill_flags};
use crate::errors::{OrRaise, located};
use crate::game::Game;
use crate::interruptible::run_reporting;
use crate::limits::{self, Keywords};
use crate::values::{Object, make};

/// Plays `count` games of the engine against itself, and returns a `SelfPlay` of arrays.
///
/// Each game starts as in `VectorEnv`, then has `random_moves` near the centre, which give no rows.
/// The limits are for each move, `memory` is for each thread, and `threads` is by default one a
/// core. With `nodes`, `depth` or only a `level`, the games depend on `seed` and not on `threads`.
/// `progress(done, total)` is called after each game. After a `stop`, the finished games are kept.
#[pyfunction]
#[pyo3(signature = (
    count, *, size=None, rule=None, start=None, random_moves=4, level=None, seed=0, memory=None,
    threads=None, dtype=None, progress=None, **limits
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn self_play<'py>(
    py: Python<'py>,
    #[pyo3(from_py_with = whole)] count: i128,
    #[pyo3(from_py_with = optional_whole)] size: Option<i128>,
    rule: Option<&str>,
    start: Option<Game>,
    #[pyo3(from_py_with = whole)] random_moves: i128,
    #[pyo3(from_py_with = optional_whole)] level: Option<i128>,
    #[pyo3(from_py_with = whole)] seed: i128,
    #[pyo3(from_py_with = optional_whole)] memory: Option<i128>,
    #[pyo3(from_py_with = optional_whole)] threads: Option<i128>,
    dtype: Option<&Object<'py>>,
    progress: Option<&Object<'py>>,
    limits: Option<&Keywords<'py>>,
) -> PyResult<Object<'py>> {
    Flags::check_dtype(py, dtype)?;
    let (count, start) = (setting("count", count)?, starting_game(size, rule, start.map(|g| g.0))?);
    let (batch, stop) = batch(level, seed, memory, threads, limits)?;
    let batch = batch.with_random_moves(setting("random_moves", random_moves)?);
    let played = run(py, &stop, progress, |report| batch.self_play(&start, count, report))?;

    let (samples, size) = (played.samples(), start.size());
    let (rows, side) = (samples.len(), usize::from(size));
    let planes = Flags::planes(py, &[rows, gomoku_core::Game::PLANES, side, side], dtype, None)?;
    let fields = (
        played.games().iter().cloned().map(Game).collect::<Vec<_>>(),
        column(py, samples, |sample| sample.game() as i64),
        Output::new(py, "boards", &[rows, side, side], None)?
            .fill(|boards| played.write_boards(boards).or_raise())?,
        column(py, samples, |sample| if sample.to_move() == Color::Black { 1 } else { -1i8 }),
        fill_flags!(planes, |planes| played.write_planes(planes))?,
        Output::<bool>::new(py, "masks", &[rows, side * side], None)?
            .fill(|masks| played.write_legal_masks(masks).or_raise())?,
        column(py, samples, |sample| sample.point().index(size) as i64),
        column(py, samples, |sample| sample.evaluation().expected_outcome()),
        column(py, samples, |sample| proven(sample.evaluation())),
        column(py, samples, |sample| f32::from(sample.outcome())),
    );
    make(py, "SelfPlay", fields)
}

/// Analyses each of `games` with a cleared engine, and returns a `BatchAnalysis` of arrays.
///
/// The keywords are as for `self_play`. With a `level`, each gets that level's `search` instead.
/// After a `stop`, only the first so many games have rows.
#[pyfunction]
#[pyo3(signature = (
    games, *, level=None, seed=0, memory=None, threads=None, progress=None, **limits
))]
pub fn analyze_many<'py>(
    games: &Object<'py>,
    #[pyo3(from_py_with = optional_whole)] level: Option<i128>,
    #[pyo3(from_py_with = whole)] seed: i128,
    #[pyo3(from_py_with = optional_whole)] memory: Option<i128>,
    #[pyo3(from_py_with = optional_whole)] threads: Option<i128>,
    progress: Option<&Object<'py>>,
    limits: Option<&Keywords<'py>>,
) -> PyResult<Object<'py>> {
    let py = games.py();
    let read = |(at, game): (usize, PyResult<Object<'_>>)| {
        let game = game?.extract::<Game>().map_err(PyErr::from);
        Ok(game.map_err(|error| located(py, format!("game {at}"), error))?.0)
    };
    let games = arguments::items("a list of games", games)?;
    let games = games.enumerate().map(read).collect::<PyResult<Vec<_>>>()?;
    let (batch, stop) = batch(level, seed, memory, threads, limits)?;
    let found = run(py, &stop, progress, |report| batch.analyze_many(&games, report))?;

    let pairs: Vec<_> = found.iter().zip(&games).collect();
    let fields = (
        column(py, &pairs, |(found, game)| found.best_move().index(game.size()) as i64),
        column(py, &found, |found| found.evaluation().expected_outcome()),
        column(py, &found, |found| proven(found.evaluation())),
        column(py, &found, |found| i64::from(found.depth())),
        column(py, &found, |found| found.nodes() as i64),
    );
    make(py, "BatchAnalysis", fields)
}

fn batch(
    level: Option<i128>,
    seed: i128,
    memory: Option<i128>,
    threads: Option<i128>,
    limits: Option<&Keywords<'_>>,
) -> PyResult<(Batch, StopHandle)> {
    let level = level.map(arguments::level).transpose()?;
    let (limits, stop) = limits::read(limits, level.is_some())?;
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = threads.map(|threads| setting("threads", threads)).transpose()?;
    let batch = Batch::new(limits)
        .with_seed(setting("seed", seed)?)
        .with_memory(memory.map_or(Ok(Batch::DEFAULT_MEMORY), |bytes| setting("memory", bytes))?)
        .with_threads(threads.unwrap_or_else(|| cores().min(Batch::MAX_THREADS)));
    Ok((level.into_iter().fold(batch, Batch::with_level), stop))
}

fn run<T: Send>(
    py: Python<'_>,
    stop: &StopHandle,
    progress: Option<&Object<'_>>,
    work: impl FnOnce(&dyn Fn(usize, usize)) -> Result<T, TrainingError> + Send,
) -> PyResult<T> {
    let work = |report: &dyn Fn(_)| work(&|done, total| report((done, total)));
    run_reporting(py, stop, work, callback(progress, Ok)?)?.or_raise()
}

fn column<'py, R, T: Element>(py: Python<'py>, rows: &[R], value: impl Fn(&R) -> T) -> Object<'py> {
    PyArray1::from_iter(py, rows.iter().map(value)).into_any()
}

fn proven(evaluation: Evaluation) -> i8 {
    match evaluation {
        Evaluation::Win { .. } => 1,
        Evaluation::Loss { .. } => -1,
        Evaluation::Estimate(_) => 0,
    }
}
