//! The moves of a player who is not paying attention.

use alloc::vec::Vec;

use super::Style;
use crate::Game;
use crate::pattern::{Class, Position, Square};

/// The most that luck adds to a move's appeal, which is the sum of its shapes' squared ranks.
const WHIM: u32 = 40;

/// What the opponent threatens, from least to most pressing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Danger {
    /// Nothing that must be answered at once.
    Slow,
    OpenThree,
    Four,
}

/// The move of a player who looks only at their own stones, unless they have a five to play or
/// face more than they can `overlook`.
pub(crate) fn careless_move(game: &Game, style: Style, overlook: Danger) -> Option<Square> {
    let mut position = Position::new(game);
    let mover = game.to_move();
    let danger = if position.has(mover.opponent(), Class::Five) {
        Danger::Four
    } else if position.threatens_winning_four(mover.opponent()) {
        Danger::OpenThree
    } else {
        Danger::Slow
    };
    if danger > overlook || position.has(mover, Class::Five) {
        return None;
    }
    if let Some(four) = position.winning_four(mover) {
        return Some(four);
    }
    let mut moves: Vec<_> = position.neighbourhood().iter().collect();
    moves.retain(|&square| position.allows(mover, square));
    let style = Style { noise: WHIM, ..style };
    let appeal = |square: Square| {
        let shape = |direction| position.cell(square).shape(mover, direction) as i32;
        (0..4).map(|direction| shape(direction).pow(2)).sum::<i32>() + style.luck(square)
    };
    moves.into_iter().max_by_key(|&square| (appeal(square), square))
}
