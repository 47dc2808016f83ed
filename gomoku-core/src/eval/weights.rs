//! The fitted tables, read from `weights.bin` at compile time.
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

/// What an empty point with one combination of shapes is worth to the side that has them.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Entry {
    /// Its value when that side is to move.
    pub(super) moving: i16,
    /// Its value when the other side is to move.
    pub(super) waiting: i16,
    /// That side's urge to play there.
    pub(super) attack: i16,
    /// The other side's urge to play there.
    pub(super) defence: i16,
}

pub(super) struct Weights {
    pub(super) combos: [[Entry; COMBOS]; SIDES],
    pub(super) situations: [[i16; SITUATIONS]; SIDES],
    /// The urge to play at an offset from the opponent's last move, and from one's own.
    pub(super) nearness: [[i16; OFFSETS]; 2],
}

pub(super) static WEIGHTS: Weights = read(include_bytes!("weights.bin"));

const fn read(file: &[u8]) -> Weights {
    const fn next(bytes: &mut &[u8]) -> i16 {
        let (number, rest) = bytes.split_first_chunk().expect("the weights file is too short");
        *bytes = rest;
        i16::from_le_bytes(*number)
    }
    const fn fill(mut numbers: &mut [i16], bytes: &mut &[u8]) {
        while let [first, rest @ ..] = numbers {
            *first = next(bytes);
            numbers = rest;
        }
    }

    let (header, mut bytes) = file.split_first_chunk().expect("the weights file has a header");
    assert!(u64::from_le_bytes(*header) == u64::from_le_bytes(*HEADER), "unknown weights format");
    let bytes = &mut bytes;
    let mut weights = Weights {
        combos: [[Entry { moving: 0, waiting: 0, attack: 0, defence: 0 }; COMBOS]; SIDES],
        situations: [[0; SITUATIONS]; SIDES],
        nearness: [[0; OFFSETS]; 2],
    };
    let mut entries = weights.combos.as_flattened_mut();
    while let [first, rest @ ..] = entries {
        let (moving, waiting) = (next(bytes), next(bytes));
        *first = Entry { moving, waiting, attack: next(bytes), defence: next(bytes) };
        entries = rest;
    }
    fill(weights.situations.as_flattened_mut(), bytes);
    fill(weights.nearness.as_flattened_mut(), bytes);
    assert!(bytes.is_empty(), "the weights file is too long");
    weights
}
