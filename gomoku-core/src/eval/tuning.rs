//! What the evaluation sees, for the project's own fitting tool. Not part of the public API.

use alloc::vec::Vec;

pub use super::weights::{COMBOS, HEADER, OFFSETS, SIDES, SITUATIONS, side};
pub use super::{URGE_UNIT, VALUE_UNIT};
use super::{offset, recent, situation};
use crate::pattern::{Class, Combo, Position, Shape, SquareSet};
use crate::{Color, Game, Point};

/// One empty point.
pub struct PointFeatures {
    /// Which one.
    pub point: Point,
    /// Its combination for the mover, then for the other side.
    pub combos: [u16; 2],
    /// Its offset from the last move, then from the one before.
    pub offsets: [u8; 2],
    /// Whether the search would consider playing it.
    pub is_candidate: bool,
}

/// The position's situation and points; `None` if the next move is forced or wins outright.
pub fn features(game: &Game) -> Option<(usize, Vec<PointFeatures>)> {
    let mut position = Position::new(game);
    let mover = game.to_move();
    if Color::ALL.iter().any(|&color| position.has(color, Class::Five))
        || position.winning_four(mover).is_some()
    {
        return None;
    }
    let with_fours = |mut defences: SquareSet| {
        defences.extend(position.fours(mover));
        defences
    };
    let candidates = position.three_defences().map_or_else(|| position.neighbourhood(), with_fours);
    let recent = recent(game);
    let points = position.vacant().iter().map(|square| PointFeatures {
        point: square.into(),
        combos: [mover, mover.opponent()].map(|c| position.cell(square).combo(c).number() as u16),
        offsets: recent.map(|earlier| offset(square, earlier) as u8),
        is_candidate: candidates.contains(square) && game.is_legal(square.into()),
    });
    Some((situation(&position), points.collect()))
}

/// The numbers of each combination's four shapes, weakest first; from 0, dead, to 15, a five.
pub fn combo_shapes() -> Vec<[u8; 4]> {
    let mut table = alloc::vec![[Shape::Dead as u8; 4]; COMBOS];
    for key in 0..=u16::MAX {
        let shapes = &mut table[Combo::of(key).number()];
        *shapes = [0, 4, 8, 12].map(|shift| (key >> shift & 15) as u8);
        shapes.sort_unstable();
    }
    table
}
