//! The types that planes and masks are written in, and how rows of bits become them.

use super::checks::area;
use crate::Board;
use crate::board::Rows;

const MAX_AREA: usize = area(Board::MAX_SIZE);

/// A type that planes and masks can be written in: `bool`, `i8`, `u8`, `f32` or `f64`.
pub trait Flag: Copy + Send + From<bool> + Tables {}

/// Not exported, so that no other crate can implement [`Flag`].
pub trait Tables: Sized + 'static {
    /// The eight values that each byte stands for, lowest bit first.
    #[doc(hidden)]
    const EIGHTS: &'static [[Self; 8]; 256];
    /// The largest board, full of zeros and full of ones.
    #[doc(hidden)]
    const FULL: &'static [[Self; MAX_AREA]; 2];
}

macro_rules! flags {
    ($($type:ty: $zero:literal $one:literal),*) => {$(
        impl Flag for $type {}
        impl Tables for $type {
            const EIGHTS: &'static [[$type; 8]; 256] = &eights($zero, $one);
            const FULL: &'static [[$type; MAX_AREA]; 2] = &[[$zero; MAX_AREA], [$one; MAX_AREA]];
        }
    )*};
}
flags!(bool: false true, i8: 0 1, u8: 0 1, f32: 0.0 1.0, f64: 0.0 1.0);

const fn eights<T: Copy>(zero: T, one: T) -> [[T; 8]; 256] {
    let mut table = [[zero; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        let (byte, bit) = (at / 8, at % 8);
        table[byte][bit] = if byte >> bit & 1 != 0 { one } else { zero };
        at += 1;
    }
    table
}

/// Writes a value for each of the lowest `size` bits of each row.
#[inline]
pub(super) fn spread<T: Flag>(rows: &Rows, size: u8, grid: &mut [T]) {
    // The usual size gets a copy of the loop that the compiler can unroll.
    match size {
        Board::DEFAULT_SIZE => spread_rows(rows, Board::DEFAULT_SIZE.into(), grid),
        _ => spread_rows(rows, size.into(), grid),
    }
}

/// Most of an environment's time goes here, so it copies eight values at once from a table, and
/// lets the last eight of a row overlap the eight before them.
#[inline(always)]
fn spread_rows<T: Flag>(rows: &Rows, size: usize, grid: &mut [T]) {
    for (&bits, row) in rows[..size].iter().zip(grid[..size * size].chunks_exact_mut(size)) {
        let eight_from = |x: usize| &T::EIGHTS[usize::from((bits >> x) as u8)];
        if size < 8 {
            row.copy_from_slice(&eight_from(0)[..size]);
            continue;
        }
        row[..8].copy_from_slice(eight_from(0));
        if size > 16 {
            row[8..16].copy_from_slice(eight_from(8));
        }
        row[size - 8..].copy_from_slice(eight_from(size - 8));
    }
}

/// Writes one value everywhere. The system's `memcpy` has wider stores than a portable loop.
#[inline]
pub(super) fn fill<T: Flag>(value: bool, grid: &mut [T]) {
    grid.copy_from_slice(&T::FULL[usize::from(value)][..grid.len()]);
}
