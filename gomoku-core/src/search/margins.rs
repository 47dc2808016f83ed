//! How deep each move is searched, and what is not searched at all.

use crate::eval::URGE_UNIT;

/// Depth is counted in sixteenths of a ply.
pub(super) const PLY: i32 = 16;
/// The most nodes that a search for fours may take inside the tree.
pub(super) const FOURS_NODES: u64 = 60;
/// Half the width of the first window around the last iteration's value.
pub(super) const ASPIRATION: i32 = 40;

/// What the side to move faces, which decides the moves that it has.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Facing {
    #[default]
    Nothing,
    /// A win by fours, were it to pass.
    Fours,
    OpenThree,
    Four,
}

/// The depth that a move uses up: less where there are few to choose from.
pub(super) fn cost(facing: Facing) -> i32 {
    match facing {
        Facing::Nothing => PLY,
        Facing::Fours => 12,
        Facing::OpenThree => 10,
        Facing::Four => 0,
    }
}

/// A static value this far above beta ends the node.
pub(super) fn surplus(depth: i32) -> i32 {
    20 + 60 * depth / PLY
}

/// A static value this far below alpha leaves only fours to try.
pub(super) fn deficit(depth: i32) -> i32 {
    100 + 60 * depth / PLY + 12 * depth * depth / (PLY * PLY)
}

/// Moves this much less urgent than the best are skipped, unless all others lose.
pub(super) fn spread(depth: i32) -> i32 {
    130 + 30 * depth / PLY
}

/// Moves after this many are skipped, unless all others lose.
pub(super) fn move_limit(depth: i32) -> i32 {
    3 + (24 * depth + 8 * depth * depth / PLY) / (PLY * PLY)
}

/// How much shallower a later move is tried first, given how much less urgent it is.
pub(super) fn reduction(depth: i32, tried: i32, lag: i32, is_principal: bool) -> i32 {
    let by_urge = lag * 8 / URGE_UNIT;
    let by_order = log2(depth / 4 + 4).saturating_sub(32) * log2(tried + 1) * 4 / 256;
    (by_urge + by_order - if is_principal { 8 } else { 0 }).max(0)
}

/// Roughly sixteen times the binary logarithm.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + (number << 4 >> whole) - 16
}
