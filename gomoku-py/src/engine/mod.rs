//! `gomoku.Engine`: its settings, and how each of its calls is run.

mod background;
mod coach;
mod openings;
mod search;

use gomoku_core::{self as core, EngineError, Limits};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::arguments::{self, optional_whole, setting, whole};
use crate::engine_cell::{EngineCell, Settings};
use crate::errors::OrRaise;
use crate::game_state::{check_version, field};
use crate::interruptible::run_reporting;
use crate::job::{Job, Outcome};
use crate::limits::{self, Keywords};
use crate::values::Object;

/// Raise this when the state changes, and go on reading the earlier ones.
const STATE_VERSION: i128 = 2;
/// The version in which the seed could not be None.
const SEEDED_VERSION: i128 = 1;

/// Finds moves, at full strength or at a `level` from 1 to 10. `memory` is a budget in bytes.
///
/// With a level and no `seed` it draws a fresh one for each game, so no win can be learnt by heart.
///
/// Every method that searches takes the limits `seconds`, `match_seconds`, `nodes`, `depth` and
/// `stop`, and ends at the first that it reaches. With none, a level searches as far as it allows,
/// full strength and the solver for one second, and the rest as far as they need.
/// A search releases the GIL, and Ctrl-C interrupts it.
/// `increment_seconds` is what `match_seconds` gains after each move. Searches, analyses, balancing
/// and pondering also take `blocked`: points that may not be chosen.
/// An engine makes one search at a time, and raises `EngineStateError` for a second.
#[pyclass(module = "gomoku", frozen)]
pub struct Engine(EngineCell);

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, level=None, seed=None, memory=None, threads=1))]
    fn new(
        #[pyo3(from_py_with = optional_whole)] level: Option<i128>,
        #[pyo3(from_py_with = optional_whole)] seed: Option<i128>,
        #[pyo3(from_py_with = optional_whole)] memory: Option<i128>,
        #[pyo3(from_py_with = whole)] threads: i128,
    ) -> PyResult<Engine> {
        EngineCell::new(Settings {
            level: level.map(arguments::level).transpose()?,
            seed: seed.map(|it| setting("seed", it)).transpose()?,
            memory: memory.map_or(Ok(core::Engine::DEFAULT_MEMORY), |it| setting("memory", it))?,
            threads: setting("threads", threads)?,
        })
        .map(Engine)
    }

    /// From 1 to 10, or None for full strength.
    #[getter]
    fn level(&self) -> Option<u8> {
        self.0.settings().level.map(core::Level::get)
    }

    #[setter]
    fn set_level(&self, level: &Object<'_>) -> PyResult<()> {
        let level = optional_whole(level)?.map(arguments::level).transpose()?;
        self.change(|engine| engine.set_level(level))
    }

    /// What the engine's random choices follow: the seed given, else at a level the one drawn for
    /// the present game, else 0. Set it to None to have none given.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    #[setter]
    fn set_seed(&self, seed: &Object<'_>) -> PyResult<()> {
        match optional_whole(seed)?.map(|it| setting("seed", it)).transpose()? {
            Some(seed) => self.change(|engine| engine.set_seed(seed)),
            None => self.change(core::Engine::unset_seed),
        }
    }

    /// Whether the seed was given, and so stays the same from game to game.
    #[getter]
    fn is_seed_set(&self) -> bool {
        self.0.settings().seed.is_some()
    }

    /// The memory budget, in bytes.
    #[getter]
    fn memory(&self) -> usize {
        self.0.settings().memory
    }

    #[setter]
    fn set_memory(&self, memory: &Object<'_>) -> PyResult<()> {
        let memory = setting("memory", whole(memory)?)?;
        self.change(|engine| engine.set_memory(memory))?.or_raise()
    }

    /// How many threads one search uses.
    #[getter]
    fn threads(&self) -> usize {
        self.0.settings().threads
    }

    #[setter]
    fn set_threads(&self, threads: &Object<'_>) -> PyResult<()> {
        let threads = setting("threads", whole(threads)?)?;
        self.change(|engine| engine.set_threads(threads))?.or_raise()
    }

    /// Forgets earlier searches, so that the engine answers as a new one would.
    fn clear(&self) -> PyResult<()> {
        self.change(core::Engine::clear)?.or_raise()
    }

    /// A copy or a pickle has the same settings, and has made no search yet. It draws its own seeds
    /// unless one was given.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let state = PyDict::new(py);
        state.set_item("version", STATE_VERSION)?;
        state.set_item("level", self.level())?;
        state.set_item("seed", self.0.settings().seed)?;
        state.set_item("memory", self.memory())?;
        state.set_item("threads", self.threads())?;
        Ok((py.get_type::<Engine>(), PyTuple::empty(py), state).into_pyobject(py)?.into_any())
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&self, state: &Bound<'_, PyDict>) -> PyResult<()> {
        if whole(&field(state, "version")?)? != SEEDED_VERSION {
            check_version(state, STATE_VERSION)?;
        }
        self.set_level(&field(state, "level")?)?;
        self.set_seed(&field(state, "seed")?)?;
        self.set_memory(&field(state, "memory")?)?;
        self.set_threads(&field(state, "threads")?)
    }

    fn __repr__(&self) -> String {
        let Settings { level, seed, memory, threads } = self.0.settings();
        let level = level.map_or("None".into(), |level| level.get().to_string());
        let seed = seed.map_or("None".into(), |seed| seed.to_string());
        format!("Engine(level={level}, seed={seed}, memory={memory}, threads={threads})")
    }
}

/// Whether a kind of search is sure to end when it is given no limit.
enum Ends {
    ByItself,
    AtALevel,
    Never,
}

impl Engine {
    fn is_bounded(&self, ends: Ends) -> bool {
        match ends {
            Ends::ByItself => true,
            Ends::AtALevel => self.level().is_some(),
            Ends::Never => false,
        }
    }

    fn job<T: Outcome + Clone>(
        &self,
        limits: Option<&Keywords<'_>>,
        ends: Ends,
        make: impl FnOnce(&mut core::Engine, Limits) -> Result<core::Job<T>, EngineError>,
    ) -> PyResult<Job> {
        let (limits, _) = limits::read(limits, self.is_bounded(ends))?;
        self.change(|engine| make(engine, limits))?.map(Job::new).or_raise()
    }

    fn change<T>(&self, change: impl FnOnce(&mut core::Engine) -> T) -> PyResult<T> {
        self.0.with(|engine| Ok(change(engine)))
    }

    fn run<T: Send>(
        &self,
        py: Python<'_>,
        limits: Option<&Keywords<'_>>,
        ends: Ends,
        work: impl FnOnce(&mut core::Engine, Limits) -> Result<T, EngineError> + Send,
    ) -> PyResult<T> {
        self.run_reporting(py, limits, ends, |()| Ok(()), |engine, limits, _| work(engine, limits))
    }

    fn run_reporting<T: Send, R: Send>(
        &self,
        py: Python<'_>,
        limits: Option<&Keywords<'_>>,
        ends: Ends,
        on_report: impl FnMut(R) -> PyResult<()>,
        work: impl FnOnce(&mut core::Engine, Limits, &dyn Fn(R)) -> Result<T, EngineError> + Send,
    ) -> PyResult<T> {
        let (limits, stop) = limits::read(limits, self.is_bounded(ends))?;
        self.0.with(|engine| {
            run_reporting(py, &stop, |report| work(engine, limits, report), on_report)?.or_raise()
        })
    }
}
