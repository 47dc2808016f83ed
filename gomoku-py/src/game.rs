//! `gomoku.Game`: the rules, the history and the position as arrays.

use gomoku_core::{self as core, Color, Mode, Svg};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};

use crate::arguments::{self, board_size, named, whole};
use crate::arrays::{Flags, Output, fill_flags};
use crate::errors::{IllegalMoveError, OrRaise};
use crate::legal_moves::{Items, LegalMoves};
use crate::values::{self, Object, make};
use crate::{coach, game_state};

/// A game under one rule, with its history. It is always legal: a refused move changes nothing.
///
/// `size` runs from 5 to 22. `rule` is "freestyle", "standard", "renju", "caro" or "caro-overline".
/// A point is a name like "h8", a pair (x, y) counted from 0, or an action number `y * size + x`.
/// Two games are equal when their rule, setup and moves are.
#[pyclass(module = "gomoku", eq, from_py_object)]
#[derive(Clone, PartialEq)]
pub struct Game(pub core::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (size=15, rule="freestyle"))]
    fn new(#[pyo3(from_py_with = whole)] size: i128, rule: &str) -> PyResult<Game> {
        core::Game::with_rule(board_size(size)?, named(rule)?).map(Game).or_raise()
    }

    /// The game that a move list such as "h8i9j10", or a list of points, plays from an empty board.
    ///
    /// As in a record, a forbidden move is played and ends the game.
    #[staticmethod]
    #[pyo3(signature = (moves, *, size=15, rule="freestyle"))]
    fn from_moves(
        moves: &Object<'_>,
        #[pyo3(from_py_with = whole)] size: i128,
        rule: &str,
    ) -> PyResult<Game> {
        let empty = Game::new(size, rule)?.0;
        match moves.cast::<PyString>() {
            Ok(list) => {
                core::Game::from_moves(list.to_str()?, empty.size(), empty.rule()).or_raise()
            }
            Err(_) => game_state::play_all(empty, moves),
        }
        .map(Game)
    }

    /// A game that starts from these stones.
    ///
    /// Without `to_move` it is Black's turn if the sides have equally many, and White's if Black
    /// has one more.
    #[staticmethod]
    #[pyo3(signature = (*, black=None, white=None, to_move=None, size=15, rule="freestyle"))]
    fn from_stones(
        black: Option<&Object<'_>>,
        white: Option<&Object<'_>>,
        to_move: Option<&str>,
        #[pyo3(from_py_with = whole)] size: i128,
        rule: &str,
    ) -> PyResult<Game> {
        let to_move = to_move.map(named).transpose()?;
        game_state::from_stones([black, white], to_move, board_size(size)?, named(rule)?).map(Game)
    }

    /// A game that starts from an array like that of `to_array`. `to_move` is as for `from_stones`.
    #[staticmethod]
    #[pyo3(signature = (array, *, to_move=None, rule="freestyle"))]
    fn from_array(array: &Object<'_>, to_move: Option<&str>, rule: &str) -> PyResult<Game> {
        game_state::from_array(array, to_move.map(named).transpose()?, named(rule)?).map(Game)
    }

    /// The number of points along a side of the board.
    #[getter]
    fn size(&self) -> u8 {
        self.0.size()
    }

    /// The rule of play.
    #[getter]
    fn rule<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        make(py, "Rule", (self.0.rule().name(),))
    }

    /// Whose turn it is. After the end, the side that did not make the last move.
    #[getter]
    fn to_move<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        values::color(py, self.0.to_move())
    }

    /// The side that made, or is to make, the first move.
    #[getter]
    fn first_to_move<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        values::color(py, self.0.first_to_move())
    }

    /// The stones that stood before the first move, each with its colour.
    #[getter]
    fn setup<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (setup, stones) = (self.0.setup(), PyDict::new(py));
        for color in Color::ALL {
            for stone in setup.stones(color) {
                stones.set_item(values::point(py, stone)?, values::color(py, color)?)?;
            }
        }
        Ok(stones)
    }

    /// The moves so far, without the setup stones.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.0.history().iter().map(|&played| values::played(py, played)).collect()
    }

    /// The latest move, if there is one.
    #[getter]
    fn last_move<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.last_move().map(|played| values::played(py, played)).transpose()
    }

    /// The moves as text such as "h8i9j10", without the setup stones.
    #[getter]
    fn move_list(&self) -> String {
        self.0.move_list()
    }

    /// Whether the game goes on, and how it ended.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        make(py, "Status", (self.0.status().to_string(),))
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The side that has won; None for a draw or an unfinished game.
    #[getter]
    fn winner<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        values::optional_color(py, self.0.winner())
    }

    /// Every stone of every winning line, sorted. Empty unless the game was won by a line.
    #[getter]
    fn winning_stones<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        values::points(py, &self.0.winning_stones())
    }

    /// Why the last move was forbidden, if such a move ended the game.
    #[getter]
    fn foul<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.foul().map(|(_, foul)| make(py, "Foul", (foul.name(),))).transpose()
    }

    /// The points that Renju forbids to Black, whoever is to move, each with the reason.
    #[getter]
    fn forbidden_points<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let points = PyDict::new(py);
        for (point, foul) in self.0.forbidden_points() {
            points.set_item(values::point(py, point)?, make(py, "Foul", (foul.name(),))?)?;
        }
        Ok(points)
    }

    /// The points that the side to move may play, in the order of their action numbers.
    #[getter]
    fn legal_moves(&self) -> LegalMoves {
        LegalMoves::new(&self.0, Items::Points)
    }

    /// As `legal_moves`, but as action numbers.
    #[getter]
    fn legal_actions(&self) -> LegalMoves {
        LegalMoves::new(&self.0, Items::Actions)
    }

    /// Whether the game goes on but every empty point is forbidden, so that only a pass is left.
    #[getter]
    fn must_pass(&self) -> bool {
        self.0.must_pass()
    }

    /// 64 bits from the stones, the side to move, the size and the rule, but not the order of moves.
    /// They are the same on every platform and in every release.
    #[getter]
    fn position_hash(&self) -> u64 {
        self.0.position_hash()
    }

    /// The points that stop the fours and open threes against the side to move.
    #[getter]
    fn must_block<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        values::points(py, &self.0.must_block())
    }

    /// The fours and open threes of one colour, as `Threat`s.
    fn threats<'py>(&self, py: Python<'py>, color: &str) -> PyResult<Vec<Object<'py>>> {
        self.0.threats(named(color)?).iter().map(|threat| coach::threat(py, threat)).collect()
    }

    /// The colour of the stone on a point, or None.
    fn stone_at<'py>(&self, point: &Object<'py>) -> PyResult<Option<Object<'py>>> {
        let stone = self.0.stone_at(arguments::point_on(point, self.0.size())?);
        values::optional_color(point.py(), stone)
    }

    /// The stones of one colour, in the order of their action numbers.
    fn stones<'py>(&self, py: Python<'py>, color: &str) -> PyResult<Bound<'py, PyList>> {
        values::points(py, &self.0.board().stones(named(color)?).collect::<Vec<_>>())
    }

    /// Whether `play` would accept the point, `Move` or "pass".
    fn is_legal(&self, point: &Object<'_>) -> PyResult<bool> {
        match arguments::point_or_pass(point, self.0.size(), Some(self.0.to_move())) {
            Ok(Some(point)) => Ok(self.0.is_legal(point)),
            Ok(None) => Ok(self.0.rule().allows_pass() && !self.0.is_over()),
            Err(error) if error.is_instance_of::<IllegalMoveError>(point.py()) => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// Plays a point, a `Move` or "pass" for the side to move, or raises an `IllegalMoveError`.
    ///
    /// With `allow_foul`, as a referee needs, a forbidden move is played and White wins.
    #[pyo3(signature = (point, *, allow_foul=false))]
    fn play(&mut self, point: &Object<'_>, allow_foul: bool) -> PyResult<()> {
        game_state::play(&mut self.0, point, allow_foul)
    }

    /// Passes, which only Renju allows. A second pass in a row draws the game.
    fn pass_turn(&mut self) -> PyResult<()> {
        self.0.pass().or_raise()
    }

    /// Takes back the latest move and returns it, or None if there is none. Setup stones stay.
    fn undo<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.undo().map(|played| values::played(py, played)).transpose()
    }

    /// The points that this game earns; None while it is unfinished.
    ///
    /// `person` is the side that played against the computer; leave it out for two players.
    #[pyo3(signature = (person=None))]
    fn score(&self, person: Option<&str>) -> PyResult<Option<u32>> {
        let person = person.map(named).transpose()?;
        Ok(self.0.score(person.map_or(Mode::TwoPlayers, |person| Mode::Computer { person })))
    }

    /// The same game, turned or mirrored by a `Symmetry`.
    fn transformed(&self, symmetry: &Object<'_>) -> PyResult<Game> {
        Ok(Game(self.0.transformed(arguments::symmetry(symmetry)?)))
    }

    /// The board as int8 `[y, x]`: 1 for Black, -1 for White and 0 for empty.
    #[pyo3(signature = (*, out=None))]
    fn to_array<'py>(&self, py: Python<'py>, out: Option<&Object<'py>>) -> PyResult<Object<'py>> {
        let board = Output::new(py, "the array for the board", &[self.0.size().into(); 2], out)?;
        board.fill(|board| self.0.write_array(board).or_raise())
    }

    /// What `observer`, by default the side to move, sees: int8 `[plane, y, x]`.
    ///
    /// Plane 0 has ones on the observer's stones, plane 1 on the opponent's, and plane 2 everywhere
    /// if the observer is Black. `dtype` may also be bool, uint8, float32 or float64. `out` is an
    /// array to write into, in its own dtype.
    #[pyo3(signature = (*, observer=None, dtype=None, out=None))]
    fn planes<'py>(
        &self,
        py: Python<'py>,
        observer: Option<&str>,
        dtype: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let observer = observer.map_or(Ok(self.0.to_move()), named)?;
        let size = usize::from(self.0.size());
        let planes = Flags::planes(py, &[core::Game::PLANES, size, size], dtype, out)?;
        fill_flags!(planes, |planes| self.0.write_planes_for(observer, planes))
    }

    /// Whether each action is legal: bool `[action]`. `out` is as for `planes`.
    #[pyo3(signature = (*, out=None))]
    fn legal_mask<'py>(&self, py: Python<'py>, out: Option<&Object<'py>>) -> PyResult<Object<'py>> {
        let shape = [usize::from(self.0.size()).pow(2)];
        let mask = Flags::truths(py, "the array for the mask", &shape, out)?;
        fill_flags!(mask, |mask| self.0.write_legal_mask(mask))
    }

    /// A picture of the board, as the text of an SVG file.
    #[pyo3(signature = (*, move_numbers=false))]
    fn svg(&self, move_numbers: bool) -> String {
        Svg::new(&self.0).with_move_numbers(move_numbers).to_string()
    }

    fn _repr_svg_(&self) -> String {
        self.svg(true)
    }

    /// An independent copy, history included.
    fn copy(&self) -> Game {
        self.clone()
    }

    fn __copy__(&self) -> Game {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object<'_>) -> Game {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let parts = (py.get_type::<Game>(), PyTuple::empty(py), game_state::state(py, &self.0)?);
        Ok(parts.into_pyobject(py)?.into_any())
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: &Bound<'_, PyDict>) -> PyResult<()> {
        self.0 = game_state::from_state(state)?;
        Ok(())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let (size, rule, moves) = (self.0.size(), self.0.rule(), self.0.move_list());
        match self.0.setup().stone_count() {
            0 if self.0.first_to_move() == Color::Black => {
                format!("Game.from_moves('{moves}', size={size}, rule='{rule}')")
            }
            stones => {
                format!("<Game {size}x{size} {rule}, {stones} setup stones, moves '{moves}'>")
            }
        }
    }
}
