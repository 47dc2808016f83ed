//! Builds games from Python's values, and turns them into the plain state that a pickle holds.

use gomoku_core::{Board, Color, Game, Rule};
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::arguments::{self, board_size, named, whole};
use crate::arrays;
use crate::errors::{ArrayError, OrRaise, RecordError};
use crate::values::Object;

/// Raise this when the state changes, and go on reading the earlier ones.
const STATE_VERSION: i128 = 1;

/// Plays a point of any kind, a `Move` or `"pass"`.
pub fn play(game: &mut Game, played: &Object<'_>, allow_foul: bool) -> PyResult<()> {
    // Once the game is over, that is the error to report, whoever tries to move.
    let mover = (!game.is_over()).then(|| game.to_move());
    match arguments::point_or_pass(played, game.size(), mover)? {
        Some(point) if allow_foul => game.play_allowing_foul(point).or_raise(),
        Some(point) => game.play(point).or_raise(),
        None => game.pass().or_raise(),
    }
}

/// Plays a collection of moves as a record's reader would.
pub fn play_all(mut game: Game, moves: &Object<'_>) -> PyResult<Game> {
    for played in arguments::items("a move list or a list of points", moves)? {
        play(&mut game, &played?, true)?;
    }
    Ok(game)
}

/// A game from two collections of points: Black's, then White's.
pub fn from_stones(
    stones: [Option<&Object<'_>>; 2],
    to_move: Option<Color>,
    size: u8,
    rule: Rule,
) -> PyResult<Game> {
    let mut board = Board::new(size).or_raise()?;
    for (color, stones) in Color::ALL.into_iter().zip(stones) {
        for stone in stones.map_or(Ok(Vec::new()), |stones| arguments::points(stones, size))? {
            board.place(stone, color).or_raise()?;
        }
    }
    let to_move = to_move.map_or_else(|| board.implied_turn(), Ok).or_raise()?;
    Game::from_board(board, rule, to_move).or_raise()
}

/// A game from a square array of any numeric dtype.
pub fn from_array(array: &Object<'_>, to_move: Option<Color>, rule: Rule) -> PyResult<Game> {
    let array = arrays::as_array(array)?;
    if !matches!(array.dtype().kind(), b'i' | b'u' | b'f') {
        return Err(arrays::wrong_dtype("the board", &array, "an integer or float dtype"));
    }
    let size = match *array.shape() {
        [rows, columns] if rows == columns => board_size(rows as i128)?,
        _ => {
            let shape = array.getattr("shape")?;
            let fault = format!("the board has shape {shape} where (size, size) is needed");
            return Err(ArrayError::new_err(fault));
        }
    };
    let values = arrays::read::<f64>(&array)?;
    if let Some(value) = values.iter().find(|value| value.fract() != 0.0) {
        return Err(ArrayError::new_err(format!("the board holds {value}, not a whole number")));
    }
    let values: Vec<_> = values.into_iter().map(|value| value as i64).collect();
    Game::from_array(&values, size, rule, to_move).or_raise()
}

/// All of a game, in built-in types only.
pub fn state<'py>(py: Python<'py>, game: &Game) -> PyResult<Bound<'py, PyDict>> {
    let state = PyDict::new(py);
    state.set_item("version", STATE_VERSION)?;
    state.set_item("size", game.size())?;
    state.set_item("rule", game.rule().name())?;
    let setup = game.setup();
    for color in Color::ALL {
        let stones: Vec<_> = setup.stones(color).map(|stone| stone.to_string()).collect();
        state.set_item(color.name(), stones)?;
    }
    state.set_item("first", game.first_to_move().name())?;
    state.set_item("moves", PyTuple::new(py, game.history().iter().map(ToString::to_string))?)?;
    Ok(state)
}

/// The game that [`state`] described.
pub fn from_state(state: &Bound<'_, PyDict>) -> PyResult<Game> {
    check_version(state, STATE_VERSION)?;
    let stones = [field(state, "black")?, field(state, "white")?];
    let start = from_stones(
        stones.each_ref().map(Some),
        Some(named(field(state, "first")?.extract()?)?),
        board_size(whole(&field(state, "size")?)?)?,
        named(field(state, "rule")?.extract()?)?,
    )?;
    play_all(start, &field(state, "moves")?)
}

/// Refuses the state in a pickle unless it is of the `known` version.
#[pyfunction]
pub fn check_version(state: &Bound<'_, PyDict>, known: i128) -> PyResult<()> {
    match whole(&field(state, "version")?)? {
        version if version == known => Ok(()),
        version => Err(RecordError::new_err(format!(
            "the pickle has format version {version}, and this release reads version {known}"
        ))),
    }
}

/// An entry of the state in a pickle.
pub fn field<'py>(state: &Bound<'py, PyDict>, name: &str) -> PyResult<Object<'py>> {
    let missing = || RecordError::new_err(format!("the pickle is damaged: it has no {name}"));
    state.get_item(name)?.ok_or_else(missing)
}
