//! `gomoku.VectorEnv`: many games stepped in one call.

use gomoku_core as core;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::arguments::{self, optional_whole, setting, starting_game, whole};
use crate::arrays::{self, Flags, Output, fill_flags};
use crate::errors::{ArrayError, OffBoardError, OrRaise, about_game, located};
use crate::game::Game;
use crate::values::{Object, make};

/// `count` games that advance together, with the caller playing both sides.
///
/// They start from an empty board (15×15 and freestyle, unless `size` or `rule` says otherwise) or
/// from the game `start`, and start again as soon as they end. `seed` is for `random_actions`,
/// and `dtype` is that of the planes, as in `Game.planes`.
/// Where Renju leaves Black only forbidden points, Black passes by itself.
#[pyclass(module = "gomoku")]
pub struct VectorEnv {
    env: core::VectorEnv,
    /// Of new planes.
    dtype: Option<Py<PyAny>>,
}

/// The arrays of a `Step`, checked before any game advances.
struct StepArrays<'py> {
    planes: Flags<'py>,
    masks: Flags<'py>,
    rewards: Output<'py, f32>,
    dones: Flags<'py>,
}

#[pymethods]
impl VectorEnv {
    #[new]
    #[pyo3(signature = (count, *, size=None, rule=None, start=None, seed=0, dtype=None))]
    fn new<'py>(
        py: Python<'py>,
        #[pyo3(from_py_with = whole)] count: i128,
        #[pyo3(from_py_with = optional_whole)] size: Option<i128>,
        rule: Option<&str>,
        start: Option<Game>,
        #[pyo3(from_py_with = whole)] seed: i128,
        dtype: Option<Object<'py>>,
    ) -> PyResult<VectorEnv> {
        Flags::check_dtype(py, dtype.as_ref())?;
        let start = starting_game(size, rule, start.map(|start| start.0))?;
        let env = core::VectorEnv::new(setting("count", count)?, start, setting("seed", seed)?);
        Ok(VectorEnv { env: env.or_raise()?, dtype: dtype.map(Bound::unbind) })
    }

    /// Starts every game again, and the random actions too if a `seed` is given.
    ///
    /// Returns a `Step` with no rewards and nothing done. `out` is as for `step`.
    #[pyo3(signature = (*, seed=None, out=None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        #[pyo3(from_py_with = optional_whole)] seed: Option<i128>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let arrays = self.step_arrays(py, out)?;
        if let Some(seed) = seed {
            self.env.set_seed(setting("seed", seed)?);
        }
        self.env.reset();
        self.write_step(py, arrays)
    }

    /// Plays one action in each game, and returns a `Step`: planes, masks, rewards and dones.
    ///
    /// An illegal action raises an `IllegalMoveError` that names its game, and no game advances.
    /// `out` is an earlier `Step`, or any four arrays, to write into; a `None` among them is made anew.
    #[pyo3(signature = (actions, *, out=None))]
    fn step<'py>(
        &mut self,
        actions: &Object<'py>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let py = actions.py();
        let actions = self.read_actions(actions)?;
        let arrays = self.step_arrays(py, out)?;
        self.env.step(&actions).or_raise()?;
        self.write_step(py, arrays)
    }

    /// A legal action for each game, all being equally likely: int64, `[game]`.
    #[pyo3(signature = (*, out=None))]
    fn random_actions<'py>(
        &mut self,
        py: Python<'py>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let actions = Output::<i64>::new(py, "the array for actions", &[self.__len__()], out)?;
        actions.fill(|actions| self.env.write_random_actions(actions).or_raise())
    }

    /// The planes straight after the latest step, before any game started again.
    ///
    /// Where the step's `dones` is true they show how the game ended; elsewhere they equal its `planes`.
    #[pyo3(signature = (*, out=None))]
    fn final_planes<'py>(
        &self,
        py: Python<'py>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let planes = self.planes_array(py, out)?;
        fill_flags!(planes, |planes| self.env.write_final_planes(planes))
    }

    /// Copies of the games that the latest step ended, by their index.
    #[getter]
    fn finished_games<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let games = PyDict::new(py);
        for index in 0..self.__len__() {
            if let Some(game) = self.env.finished_game(index) {
                games.set_item(index, Game(game.clone()))?;
            }
        }
        Ok(games)
    }

    /// Copies of the games as they stand.
    #[getter]
    fn games(&self) -> Vec<Game> {
        self.env.games().iter().cloned().map(Game).collect()
    }

    /// A copy of the position that every game starts from.
    #[getter]
    fn start(&self) -> Game {
        Game(self.env.start().clone())
    }

    fn __len__(&self) -> usize {
        self.env.games().len()
    }

    fn __copy__(&self, py: Python<'_>) -> VectorEnv {
        VectorEnv {
            env: self.env.clone(),
            dtype: self.dtype.as_ref().map(|dtype| dtype.clone_ref(py)),
        }
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&self, memo: &Object<'_>) -> VectorEnv {
        self.__copy__(memo.py())
    }

    fn __repr__(&self) -> String {
        let (count, size, rule) =
            (self.__len__(), self.env.start().size(), self.env.start().rule());
        format!("<gomoku.VectorEnv of {count} games, {size}x{size} {rule}>")
    }
}

impl VectorEnv {
    fn planes_array<'py>(
        &self,
        py: Python<'py>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Flags<'py>> {
        let size = usize::from(self.env.start().size());
        let shape = [self.__len__(), core::Game::PLANES, size, size];
        Flags::planes(py, &shape, self.dtype.as_ref().map(|dtype| dtype.bind(py)), out)
    }

    /// A list of points of any kind, or an array of action numbers.
    fn read_actions(&self, actions: &Object<'_>) -> PyResult<Vec<i64>> {
        let (py, count, size) = (actions.py(), self.__len__(), self.env.start().size());
        if actions.is_instance_of::<PyList>() || actions.is_instance_of::<PyTuple>() {
            let read = |(game, action): (usize, PyResult<Object<'_>>)| {
                let point = arguments::point_on(&action?, size);
                let place = |error| about_game(game, located(py, format!("game {game}"), error));
                Ok(point.map_err(place)?.index(size) as i64)
            };
            return actions.try_iter()?.enumerate().map(read).collect();
        }
        let array = arrays::as_array(actions)?;
        let kind = array.dtype().kind();
        if !matches!(kind, b'i' | b'u') {
            return Err(arrays::wrong_dtype("the array of actions", &array, "an integer dtype"));
        }
        if array.shape() != [count] {
            let shape = array.getattr("shape")?;
            let fault =
                format!("the array of actions has shape {shape} where ({count},) is needed");
            return Err(ArrayError::new_err(fault));
        }
        let actions = arrays::read::<i64>(&array)?;
        match actions.iter().position(|&action| kind == b'u' && action < 0) {
            None => Ok(actions),
            Some(game) => {
                let wrapped = actions[game].cast_unsigned();
                let fault = format!("game {game}: action {wrapped} is off the {size}x{size} board");
                Err(about_game(game, OffBoardError::new_err(fault)))
            }
        }
    }

    fn step_arrays<'py>(
        &self,
        py: Python<'py>,
        out: Option<&Object<'py>>,
    ) -> PyResult<StepArrays<'py>> {
        let [planes, masks, rewards, dones]: [Option<Object<'py>>; 4] = match out {
            Some(out) => out.extract().map_err(|_| {
                arguments::wrong_type("out to be four arrays (planes, masks, rewards, dones)", out)
            })?,
            None => Default::default(),
        };
        let (count, size) = (self.__len__(), usize::from(self.env.start().size()));
        Ok(StepArrays {
            planes: self.planes_array(py, planes.as_ref())?,
            masks: Flags::truths(py, "the array for masks", &[count, size * size], masks.as_ref())?,
            rewards: Output::new(py, "the array for rewards", &[count], rewards.as_ref())?,
            dones: Flags::truths(py, "the array for dones", &[count], dones.as_ref())?,
        })
    }

    fn write_step<'py>(&self, py: Python<'py>, arrays: StepArrays<'py>) -> PyResult<Object<'py>> {
        let fields = (
            fill_flags!(arrays.planes, |planes| self.env.write_planes(planes))?,
            fill_flags!(arrays.masks, |masks| self.env.write_legal_masks(masks))?,
            arrays.rewards.fill(|rewards| self.env.write_rewards(rewards).or_raise())?,
            fill_flags!(arrays.dones, |dones| self.env.write_dones(dones))?,
        );
        make(py, "Step", fields)
    }
}
