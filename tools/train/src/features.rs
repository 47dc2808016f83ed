//! Sums over the network's features without storing them, which would take most of the time.
//!
//! A position has a weight for each point, and a vector with a number for each view and channel.
//! The table has the engine's integers. Points of weight zero are skipped.

use std::array::from_fn;

use anyhow::Result;
use numpy::{PyArrayDyn, PyReadonlyArrayDyn};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::POINTS;
use crate::batch::{Rows, array};

const CHANNELS: usize = 64;

type Numbers<'py, T> = PyReadonlyArrayDyn<'py, T>;
type Vector = [[f32; CHANNELS]; 2];

/// The features of a batch of positions.
#[pyclass(frozen)]
pub struct Features {
    table: Vec<[i8; CHANNELS]>,
    rows: Vec<Rows>,
}

#[pymethods]
impl Features {
    #[new]
    fn new(table: Numbers<i8>, rows: Numbers<i16>) -> Result<Features> {
        let rows = rows.as_slice()?.as_chunks().0.as_chunks().0.as_chunks().0.to_vec();
        Ok(Features { table: table.as_slice()?.as_chunks().0.to_vec(), rows })
    }

    /// Each position's weighted sum of features.
    fn sums(&self, py: Python<'_>, weights: Numbers<f32>) -> Result<Py<PyArrayDyn<f32>>> {
        let sum = |(rows, weights): (&Rows, &[f32; POINTS])| {
            let mut sum: Vector = [[0.0; CHANNELS]; 2];
            self.visit(rows, weights, |point, view, _, features| {
                let pairs = sum[view].iter_mut().zip(features);
                pairs.for_each(|(sum, &feature)| *sum += weights[point] * f32::from(feature));
            });
            sum
        };
        let sums: Vec<_> = (&self.rows, by_point(&weights)?).into_par_iter().map(sum).collect();
        Ok(array(py, &[sums.len(), 2 * CHANNELS], sums.into_flattened().into_flattened()))
    }

    /// Each point's dot product of its features with its position's vector, if it has a weight.
    fn dots(
        &self,
        py: Python<'_>,
        weights: Numbers<f32>,
        vectors: Numbers<f32>,
    ) -> Result<Py<PyArrayDyn<f32>>> {
        let dots = |(rows, weights, vector): (&Rows, _, &Vector)| {
            let mut dots = [0.0; POINTS];
            self.visit(rows, weights, |point, view, _, features| {
                // Sixteen separate sums, which the compiler may turn into one vector.
                let product = |at: usize| vector[view][at] * f32::from(features[at]);
                let lanes: [f32; 16] = from_fn(|at| (0..4).map(|k| product(16 * k + at)).sum());
                dots[point] += lanes.iter().sum::<f32>();
            });
            dots
        };
        let positions = (&self.rows, by_point(&weights)?, by_channel(&vectors)?);
        let dots: Vec<_> = positions.into_par_iter().map(dots).collect();
        Ok(array(py, &[dots.len(), POINTS], dots.into_flattened()))
    }

    /// The table's gradient, if a feature's is its point's weight times its position's vector.
    fn gradient(
        &self,
        py: Python<'_>,
        weights: Numbers<f32>,
        vectors: Numbers<f32>,
    ) -> Result<Py<PyArrayDyn<f32>>> {
        let add = |mut table: Vec<[f32; CHANNELS]>, position: (&Rows, &[f32; POINTS], &Vector)| {
            let (rows, weights, vector) = position;
            self.visit(rows, weights, |point, view, rows, features| {
                let is_free = |at: usize| f32::from((1..127).contains(&features[at]));
                let step: [f32; CHANNELS] =
                    from_fn(|at| weights[point] * vector[view][at] * is_free(at));
                for &row in rows {
                    table[row as usize].iter_mut().zip(&step).for_each(|(sum, x)| *sum += x);
                }
            });
            table
        };
        let merge = |mut one: Vec<f32>, other: Vec<f32>| {
            one.iter_mut().zip(other).for_each(|(sum, x)| *sum += x);
            one
        };
        let positions = (&self.rows, by_point(&weights)?, by_channel(&vectors)?).into_par_iter();
        let share = self.rows.len().div_ceil(rayon::current_num_threads()).max(1);
        let parts = positions.fold_chunks(share, || vec![[0.0; CHANNELS]; self.table.len()], add);
        let total = parts.map(Vec::into_flattened).reduce_with(merge).unwrap_or_default();
        Ok(array(py, &[total.len() / CHANNELS, CHANNELS], total))
    }
}

impl Features {
    /// Calls `each` with the index, view, rows and features of every point that has a weight.
    #[inline(always)]
    fn visit(
        &self,
        rows: &Rows,
        weights: &[f32; POINTS],
        mut each: impl FnMut(usize, usize, &[i16; 4], &[i8; CHANNELS]),
    ) {
        for point in (0..POINTS).filter(|&point| weights[point] != 0.0) {
            for (view, rows) in rows[point].iter().enumerate() {
                let [a, b, c, d] = rows.map(|row| &self.table[row as usize]);
                let features = from_fn(|i| (a[i] + b[i]).saturating_add(c[i] + d[i]).max(0));
                each(point, view, rows, &features);
            }
        }
    }
}

fn by_point<'a>(numbers: &'a Numbers<f32>) -> Result<&'a [[f32; POINTS]]> {
    Ok(numbers.as_slice()?.as_chunks().0)
}

fn by_channel<'a>(numbers: &'a Numbers<f32>) -> Result<&'a [Vector]> {
    Ok(numbers.as_slice()?.as_chunks().0.as_chunks().0)
}
