//! Positions as arrays for the two networks.

use anyhow::{Context, Result};
use gomoku_core::internals::{self, WINDOWS, Walker};
use gomoku_core::{Game, Point};
use numpy::{Element, IntoPyArray, PyArrayDyn, ndarray::ArrayD};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::sample::Source;
use crate::{POINTS, SIZE, dice, points};

/// For each point, four bytes of shapes, then 16 times the head plus 1 for the mover's stone,
/// 2 for the other side's or 3 for a choice.
pub type Marks = [[u8; 5]; POINTS];
/// For each point, view and direction, a row of the network's table. A stone has `2 * WINDOWS`.
pub type Rows = [[[i16; 4]; 2]; POINTS];

pub fn marks(walker: &Walker, marks: &mut Marks) {
    let head = 16 * walker.head() as u8;
    for (point, marks) in points().zip(&mut *marks) {
        let ([a, b, c, d], [own, other]) = (walker.shapes(point), walker.stones(point));
        *marks = [a, b, c, d, head + u8::from(own) + 2 * u8::from(other)];
    }
    walker.choices().iter().for_each(|point| marks[point.index(SIZE)][4] = head + 3);
}

fn rows(walker: &Walker, rows: &mut Rows) {
    // The diagonals have the second half of the table.
    let row =
        |windows: [u16; 4]| [0, 1, 2, 3].map(|d| windows[d] as i16 + (d / 2 * WINDOWS) as i16);
    for (point, rows) in points().zip(rows) {
        *rows = walker.windows(point).map_or([[2 * WINDOWS as i16; 4]; 2], |views| views.map(row));
    }
}

/// The two halves of every window.
#[pyfunction]
pub fn window_points(py: Python<'_>) -> Py<PyArrayDyn<u8>> {
    array(py, &[WINDOWS, 2, 4], internals::window_points().flatten().flatten().collect())
}

/// The rows of each point of an empty board.
#[pyfunction]
pub fn empty_windows(py: Python<'_>) -> Py<PyArrayDyn<i16>> {
    let mut empty = [[[0; 4]; 2]; POINTS];
    rows(&Walker::new(&Game::new()), &mut empty);
    array(py, &[1, POINTS, 2, 4], empty.as_flattened().as_flattened().to_vec())
}

pub fn array<T: Element>(py: Python<'_>, shape: &[usize], items: Vec<T>) -> Py<PyArrayDyn<T>> {
    let array = ArrayD::from_shape_vec(shape, items).expect("the items fill the shape");
    array.into_pyarray(py).unbind()
}

/// Open positions, and what there is to learn about them.
#[pyclass(frozen, get_all)]
pub struct Batch {
    marks: Py<PyArrayDyn<u8>>,
    rows: Py<PyArrayDyn<i16>>,
    /// The latest two moves by index; the number of points for none.
    recent: Py<PyArrayDyn<i64>>,
    value: Py<PyArrayDyn<f32>>,
    policy: Py<PyArrayDyn<f32>>,
}

impl Batch {
    pub fn draw(py: Python<'_>, source: &Source, count: usize, seed: u32) -> Result<Batch> {
        let mut all_marks = vec![[[0; 5]; POINTS]; count];
        let mut all_rows = vec![[[[0; 4]; 2]; POINTS]; count];
        let (mut recent, mut value) = (vec![[0; 2]; count], vec![0.0; count]);
        let mut policy = vec![[0.0; POINTS]; count];
        let slots = (0..count, &mut all_marks, &mut all_rows, &mut recent, &mut value, &mut policy);
        let filled = py.detach(|| {
            slots.into_par_iter().try_for_each(|slot| {
                let sample = source.draw(&mut dice(seed, slot.0))?;
                marks(&sample.walker, slot.1);
                rows(&sample.walker, slot.2);
                let index = |point: Option<Point>| point.map_or(POINTS, |at| at.index(SIZE)) as i64;
                (*slot.3, *slot.4) = (sample.walker.recent().map(index), sample.value);
                sample.policy.iter().for_each(|&(point, p)| slot.5[point.index(SIZE)] = p);
                Some(())
            })
        });
        filled.context("there are too few games to learn from")?;
        let (all_marks, all_rows) = (all_marks.into_flattened(), all_rows.into_flattened());
        Ok(Batch {
            marks: array(py, &[count, POINTS, 5], all_marks.into_flattened()),
            rows: array(py, &[count, POINTS, 2, 4], all_rows.into_flattened().into_flattened()),
            recent: array(py, &[count, 2], recent.into_flattened()),
            value: array(py, &[count], value),
            policy: array(py, &[count, POINTS], policy.into_flattened()),
        })
    }
}
