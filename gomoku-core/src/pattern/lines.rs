//! The board's rows, columns and diagonals as bits.
//!
//! A line has two bits a point: 0 empty, 1 Black, 2 White, 3 off the board. The point at place `n`
//! has bits `2 * (n + 5)`, so each has five neighbours on either side.

use super::Square;
use crate::{Board, Color};

/// For each direction, all its lines.
#[derive(Clone)]
pub(crate) struct Lines([[u64; 64]; 4]);

/// One line, seen from a point on it.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    bits: u64,
    place: u32,
}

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
        Line { bits: self.0[direction][line], place }
    }
}

impl Line {
    /// The stretch of eleven points whose middle is `steps` further on, in the lowest 22 bits.
    #[inline(always)]
    pub(crate) fn around(self, steps: i32) -> usize {
        (self.bits >> (2 * self.place.wrapping_add_signed(steps))) as usize
    }

    #[inline(always)]
    pub(crate) fn holds(self, color: Color) -> bool {
        self.around(0) >> 10 & 3 == color as usize + 1
    }

    /// This line, which runs in `direction`, with one more stone.
    #[inline(always)]
    pub(super) fn with(self, stone: Square, direction: usize, color: Color) -> Line {
        Line { bits: self.bits | stone_bits(color, locate(stone, direction).1), ..self }
    }

    /// The steps to each empty point within `reach`, which is at most five.
    #[inline(always)]
    pub(crate) fn empty_within(self, reach: u32) -> impl Iterator<Item = i32> {
        let within = 0x15_5555 >> (4 * (5 - reach)) << (2 * (5 - reach));
        let mut left = !(self.bits | self.bits >> 1) >> (2 * self.place) & within;
        core::iter::from_fn(move || {
            let steps = (left != 0).then(|| left.trailing_zeros() as i32 / 2 - 5)?;
            left &= left - 1;
            Some(steps)
        })
    }
}
