//! The fitted tables, read in place from `weights.bin`.
//!
//! The file is [`HEADER`], then little-endian `i16`s: for each side, each combination's four
//! [`Entry`] fields; for each side, each situation; then the two nearness tables.

use crate::pattern::Combo;
use crate::{Color, Rule};

/// A name and a format version.
pub const HEADER: &[u8; 8] = b"GMKT\x01\0\0\0";
/// How many sides have weights of their own; see [`side`].
pub const SIDES: usize = 4;
/// How many combinations of four shapes have room in a table.
pub const COMBOS: usize = Combo::COUNT;
/// How many sets of threats on the whole board are told apart.
pub const SITUATIONS: usize = 256;
/// How many offsets from an earlier move are told apart.
pub const OFFSETS: usize = 64;

/// Which weights `color` uses under `rule`.
pub const fn side(rule: Rule, color: Color) -> usize {
    match (rule, color) {
        (Rule::Freestyle, _) => 0,
        (Rule::Standard | Rule::Caro | Rule::CaroOverline, _) => 1,
        (Rule::Renju, Color::Black) => 2,
        (Rule::Renju, Color::White) => 3,
    }
}

/// A little-endian `i16`.
pub(super) type Weight = [u8; 2];

/// What an empty point with one combination of shapes is worth to the side that has them.
pub(super) type Entry = [Weight; 4];
/// The field of an [`Entry`] with its value when that side is to move.
pub(super) const MOVING: usize = 0;
/// Its value when the other side is to move.
pub(super) const WAITING: usize = 1;
/// That side's urge to play there.
pub(super) const ATTACK: usize = 2;
/// The other side's urge to play there.
pub(super) const DEFENCE: usize = 3;

#[inline(always)]
pub(super) fn read(weight: Weight) -> i32 {
    i16::from_le_bytes(weight).into()
}

pub(super) struct Weights {
    pub(super) combos: &'static [[Entry; COMBOS]],
    pub(super) situations: &'static [[Weight; SITUATIONS]],
    /// The urge to play at an offset from the opponent's last move, and from one's own.
    pub(super) nearness: &'static [[Weight; OFFSETS]],
}

/// Keeps each entry within one cache line.
#[repr(C, align(8))]
struct Aligned<Bytes: ?Sized>(Bytes);

static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));

pub(super) static WEIGHTS: Weights = {
    let (header, bytes) = FILE.0.split_first_chunk().expect("the weights file has a header");
    assert!(u64::from_le_bytes(*header) == u64::from_le_bytes(*HEADER), "unknown weights format");
    let (combos, rest) = bytes.as_chunks().0.split_at(SIDES * COMBOS * 4);
    let (situations, nearness) = rest.split_at(SIDES * SITUATIONS);
    assert!(nearness.len() == 2 * OFFSETS, "the weights file has the wrong length");
    Weights {
        combos: combos.as_chunks().0.as_chunks().0,
        situations: situations.as_chunks().0,
        nearness: nearness.as_chunks().0,
    }
};
