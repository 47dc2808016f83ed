//! Positions as arrays for the network.

use anyhow::{Context, Result};
use gomoku_core::Game;
use gomoku_core::internals::{self, WINDOWS, Walker};
use numpy::{Element, IntoPyArray, PyArrayDyn, ndarray::ArrayD};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::sample::Source;
use crate::{POINTS, SIZE, dice, points};

/// For each point, view and direction, a row of the network's table. A stone has `2 * WINDOWS`.
pub type Rows = [[[i16; 4]; 2]; POINTS];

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
    heads: Py<PyArrayDyn<i64>>,
    /// Whether the search would list each point.
    choices: Py<PyArrayDyn<bool>>,
    rows: Py<PyArrayDyn<i16>>,
    /// The latest two moves by index; the number of points for none.
    recent: Py<PyArrayDyn<i64>>,
    value: Py<PyArrayDyn<f32>>,
    policy: Py<PyArrayDyn<f32>>,
}

impl Batch {
    pub fn draw(py: Python<'_>, source: &Source, count: usize, seed: u32) -> Result<Batch> {
        let (mut heads, mut choices) = (vec![0; count], vec![[false; POINTS]; count]);
        let (mut all_rows, mut recent) = (vec![[[[0; 4]; 2]; POINTS]; count], vec![[0; 2]; count]);
        let (mut value, mut policy) = (vec![0.0; count], vec![[0.0; POINTS]; count]);
        let inputs = (&mut heads, &mut choices, &mut all_rows, &mut recent);
        let slots = (0..count, inputs, &mut value, &mut policy).into_par_iter();
        let filled =
            slots.try_for_each(|(number, (head, choices, its_rows, recent), value, policy)| {
                let sample = source.draw(&mut dice(seed, number))?;
                let walker = &sample.walker;
                *head = walker.head() as i64;
                walker.choices().iter().for_each(|point| choices[point.index(SIZE)] = true);
                rows(walker, its_rows);
                *recent =
                    walker.recent().map(|point| point.map_or(POINTS, |at| at.index(SIZE)) as i64);
                *value = sample.value;
                sample.policy.iter().for_each(|&(point, share)| policy[point.index(SIZE)] = share);
                Some(())
            });
        filled.context("there are too few games to learn from")?;
        let all_rows = all_rows.into_flattened().into_flattened().into_flattened();
        Ok(Batch {
            heads: array(py, &[count], heads),
            choices: array(py, &[count, POINTS], choices.into_flattened()),
            rows: array(py, &[count, POINTS, 2, 4], all_rows),
            recent: array(py, &[count, 2], recent.into_flattened()),
            value: array(py, &[count], value),
            policy: array(py, &[count, POINTS], policy.into_flattened()),
        })
    }
}
