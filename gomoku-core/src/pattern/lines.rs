//! The board's rows, columns and diagonals as bits.
//!
//! A line has two bits a point: 0 empty, 1 Black, 2 White, 3 off the board. The point at place `n`
//! has bits `2 * (n + 5)`, so each has five neighbours on either side.

use super::Square;
use crate::{Board, Color};

/// For each direction, all its lines.
#[derive(Clone)]
pub(crate) struct Lines([[u64; 64]; 4]);

/// One line, turned so that a point on it has bits 20 and 21, and ten points on either side.
#[derive(Clone, Copy)]
pub(crate) struct Line(u64);

/// The line through `square` in a direction, and the square's place on it.
#[inline(always)]
fn locate(square: Square, direction: usize) -> (usize, u32) {
    let (x, y) = (square.x(), square.y());
    let (line, place) = [(y, x), (x, y), (x + 32 - y, x), (x + y, x)][direction];
    (line as usize % 64, place)
}

#[inline(always)]
fn stone_bits(color: Color, place: u32) -> u64 {
    (color as u64 + 1) << (2 * (place + 5))
}

impl Lines {
    pub(crate) fn new(board: &Board) -> Lines {
        let mut all = [[u64::MAX; 64]; 4];
        for point in board.points() {
            for (direction, lines) in all.iter_mut().enumerate() {
                let (line, place) = locate(point.into(), direction);
                lines[line] &= !(3 << (2 * (place + 5)));
                lines[line] |= board.get(point).map_or(0, |color| stone_bits(color, place));
            }
        }
        Lines(all)
    }

    /// Places a stone on an empty point, or takes it away again.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, square: Square, color: Color) {
        for (direction, lines) in self.0.iter_mut().enumerate() {
            let (line, place) = locate(square, direction);
            lines[line] ^= stone_bits(color, place);
        }
    }

    #[inline(always)]
    pub(crate) fn through(&self, square: Square, direction: usize) -> Line {
        let (line, place) = locate(square, direction);
        // What wraps around is off the board, or hidden behind points that are.
        Line(self.0[direction][line].rotate_left(10).rotate_right(2 * place))
    }
}

impl Line {
    /// The stretch of eleven points whose middle is up to five `steps` on, in the lowest 22 bits.
    #[inline(always)]
    pub(crate) fn around(self, steps: i32) -> usize {
        (self.0 >> (2 * (steps + 5))) as usize
    }

    #[inline(always)]
    pub(crate) fn is_empty(self, steps: i32) -> bool {
        self.around(steps) >> 10 & 3 == 0
    }

    #[inline(always)]
    pub(crate) fn holds(self, color: Color) -> bool {
        self.around(0) >> 10 & 3 == color as usize + 1
    }

    /// This line with one more stone, `steps` on.
    #[inline(always)]
    pub(super) fn with(self, steps: i32, color: Color) -> Line {
        Line(self.0 | (color as u64 + 1) << (2 * (steps + 10)))
    }
}
