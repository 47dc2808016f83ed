//! The value of a position and the urge to play each move, from tables fitted to self-play.

#[cfg(feature = "internals")]
pub mod tuning;
mod weights;

use weights::{ATTACK, COMBOS, DEFENCE, Entry, MOVING, WAITING, WEIGHTS, read, side};

use crate::pattern::{Cell, Class, Position, Square};
use crate::{Color, Rule};

/// The value that multiplies the odds of winning by e.
pub const VALUE_UNIT: i32 = 200;
/// The urge that multiplies a move's probability by e.
pub const URGE_UNIT: i32 = 64;
/// No static value is further from zero.
pub(crate) const MAX_VALUE: i32 = 4000;

/// The summed values of all empty points for Black, were Black or White to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally([i32; 2]);

/// The latest two moves, latest first.
pub(crate) type Recent = [Option<Square>; 2];

/// The weights of one rule.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator {
    combos: [&'static [Entry; COMBOS]; 2],
}

impl Evaluator {
    pub(crate) fn new(rule: Rule) -> Evaluator {
        Evaluator { combos: Color::ALL.map(|color| &WEIGHTS.combos[side(rule, color)]) }
    }

    #[inline(always)]
    fn entry(&self, cell: Cell, color: Color) -> &'static Entry {
        &self.combos[color as usize][cell.combo(color).number()]
    }

    #[inline(always)]
    fn worth(&self, cell: Cell) -> [i32; 2] {
        let (black, white) = (self.entry(cell, Color::Black), self.entry(cell, Color::White));
        [read(black[MOVING]) - read(white[WAITING]), read(black[WAITING]) - read(white[MOVING])]
    }

    pub(crate) fn tally(&self, position: &Position) -> Tally {
        let worths = position.vacant().iter().map(|square| self.worth(position.cell(square)));
        Tally(worths.fold([0, 0], |sum, worth| [sum[0] + worth[0], sum[1] + worth[1]]))
    }

    /// The tally after the latest move, from the one before it.
    #[inline]
    pub(crate) fn tally_after(&self, Tally(mut sum): Tally, position: &Position) -> Tally {
        for (before, after) in position.changes() {
            let (before, after) = (self.worth(before), self.worth(after));
            sum = [sum[0] + after[0] - before[0], sum[1] + after[1] - before[1]];
        }
        Tally(sum)
    }

    /// The position's value to the side to move.
    #[inline]
    pub(crate) fn value(&self, Tally(sum): Tally, position: &Position) -> i32 {
        let mover = position.to_move();
        let points = if mover == Color::Black { sum[0] } else { -sum[1] };
        let threats = WEIGHTS.situations[side(position.rule(), mover)][situation(position)];
        (points + read(threats)).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// The urge to play `square` for what it builds, blind to the opponent.
    #[inline(always)]
    pub(crate) fn attack(&self, position: &Position, square: Square) -> i32 {
        read(self.entry(position.cell(square), position.to_move())[ATTACK])
    }

    /// The urge to play `square`: the log of its probability, but for a constant.
    #[inline(always)]
    pub(crate) fn urge(&self, position: &Position, square: Square, recent: Recent) -> i32 {
        let defence = self.entry(position.cell(square), position.to_move().opponent())[DEFENCE];
        let near = |age: usize| read(WEIGHTS.nearness[age][offset(square, recent[age])]);
        self.attack(position, square) + read(defence) + near(0) + near(1)
    }
}

/// Which kinds of threat each side could make anywhere, as bits.
#[inline]
fn situation(position: &Position) -> usize {
    let (mover, waiter) = (position.to_move(), position.to_move().opponent());
    let has = |color, class| usize::from(position.has(color, class));
    has(mover, Class::DoubleThree)
        | (has(mover, Class::Four) | has(mover, Class::FourPlus)) << 1
        | has(mover, Class::FourThree) << 2
        | has(mover, Class::OpenThree) << 3
        | has(waiter, Class::DoubleThree) << 4
        | has(waiter, Class::FourPlus) << 5
        | has(waiter, Class::FourThree) << 6
        | (has(waiter, Class::OpenFour) | has(waiter, Class::DoubleFour)) << 7
}

/// How far `square` is from an earlier move along each axis, up to seven; 0 if there was none.
#[inline(always)]
fn offset(square: Square, earlier: Option<Square>) -> usize {
    let earlier = earlier.unwrap_or(square);
    (square.x().abs_diff(earlier.x()).min(7) * 8 + square.y().abs_diff(earlier.y()).min(7)) as usize
}

/// The latest two moves of a game.
pub(crate) fn recent(game: &crate::Game) -> Recent {
    let mut moves = game.history().iter().rev().map(|played| played.point().map(Square::from));
    [moves.next().flatten(), moves.next().flatten()]
}
