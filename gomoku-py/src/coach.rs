//! Turns threats, hints, solutions and reviews into the values of `gomoku/_coach.py`.

use gomoku_core::{self as core, Hint, Reason, Review, ReviewedMove, Solution, Threat};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::OrRaise;
use crate::game::Game;
use crate::results::points;
use crate::values::{self, Object, make};

/// A `Threat`.
pub fn threat<'py>(py: Python<'py>, threat: &Threat) -> PyResult<Object<'py>> {
    let kind = make(py, "ThreatKind", (threat.kind().name(),))?;
    make(py, "Threat", (kind, points(py, threat.stones())?, points(py, threat.points())?))
}

/// A `Hint`.
pub fn hint(py: Python<'_>, hint: Hint) -> PyResult<Object<'_>> {
    let reason = hint.reason();
    let moves = if let Reason::StartsForcedWin { moves } = reason { Some(moves) } else { None };
    let code = make(py, "Reason", (reason.code(),))?;
    make(py, "Hint", (values::point(py, hint.point())?, code, moves, reason.to_string()))
}

/// A `Solution`.
pub fn solution<'py>(py: Python<'py>, solution: &Solution) -> PyResult<Object<'py>> {
    let fields = (
        make(py, "Verdict", (solution.verdict().name(),))?,
        points(py, solution.line())?,
        solution.proof().cloned().map(Proof),
        solution.nodes(),
        solution.elapsed().as_secs_f64(),
    );
    make(py, "Solution", fields)
}

/// A `Review`.
pub fn review<'py>(py: Python<'py>, review: &Review) -> PyResult<Object<'py>> {
    let moves = review.moves().iter().map(|it| reviewed_move(py, it));
    make(py, "Review", (PyTuple::new(py, moves.collect::<PyResult<Vec<_>>>()?)?,))
}

fn reviewed_move<'py>(py: Python<'py>, reviewed: &ReviewedMove) -> PyResult<Object<'py>> {
    let fields = (
        reviewed.number(),
        values::played(py, reviewed.played())?,
        reviewed.black_win_chance(),
        reviewed.mark().map(|mark| make(py, "Mark", (mark.code(),))).transpose()?,
        reviewed.mark().map(|mark| mark.to_string()),
        reviewed.missed_win(),
        values::optional_point(py, reviewed.better())?,
        points(py, reviewed.better_line())?,
    );
    make(py, "ReviewedMove", fields)
}

/// What the attacker plays against every defence. Its length is the number of positions listed.
#[pyclass(module = "gomoku", frozen, eq)]
#[derive(PartialEq)]
pub struct Proof(core::Proof);

#[pymethods]
impl Proof {
    /// Plays the proof out from `game` against every reply, and raises `ProofError` if one escapes.
    fn check(&self, py: Python<'_>, game: Game) -> PyResult<()> {
        py.detach(|| self.0.check(&game.0)).or_raise()
    }

    /// The attacker's move in a game that has followed the proof, whatever the defender played.
    ///
    /// It is None on the defender's turn.
    fn next_move<'py>(&self, py: Python<'py>, game: Game) -> PyResult<Option<Object<'py>>> {
        values::optional_point(py, self.0.next_move(&game.0))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __repr__(&self) -> String {
        format!("<Proof of {} positions>", self.0.len())
    }
}
