//! Works out the shape of one line from the definition of a win.

use std::collections::HashMap;

use crate::shape::Shape;

/// How far a point looks each way: four stones of a five, and the point beyond its end.
pub const REACH: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    Empty,
    Own,
    Other,
    Edge,
}

/// What one side needs to win. `src/pattern/tables.rs` relies on this order.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    FiveOrMore,
    ExactlyFive,
    RenjuBlack,
    Caro,
    CaroOverline,
}

impl Goal {
    pub const ALL: [Goal; 5] =
        [Goal::FiveOrMore, Goal::ExactlyFive, Goal::RenjuBlack, Goal::Caro, Goal::CaroOverline];
}

/// A line with one's own stone in the middle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line([Cell; 2 * REACH + 1]);

impl Line {
    /// Both halves are given from the middle outwards.
    pub fn new(before: &[Cell; REACH], after: &[Cell; REACH]) -> Line {
        let mut cells = [Cell::Own; 2 * REACH + 1];
        for distance in 0..REACH {
            cells[REACH - 1 - distance] = before[distance];
            cells[REACH + 1 + distance] = after[distance];
        }
        Line(cells)
    }

    pub fn shape(self, goal: Goal, known: &mut HashMap<Line, Shape>) -> Shape {
        if let Some(&shape) = known.get(&self) {
            return shape;
        }
        let shape = self.forcing_shape(goal).unwrap_or_else(|| {
            let next = self.gaps().map(|gap| self.with(gap, Cell::Own).shape(goal, known));
            one_stone_short_of(&next.collect::<Vec<_>>())
        });
        known.insert(self, shape);
        shape
    }

    fn forcing_shape(self, goal: Goal) -> Option<Shape> {
        let renju = goal == Goal::RenjuBlack;
        if self.wins(goal) {
            return Some(Shape::Five);
        }
        if renju && self.run().len() > 5 {
            return Some(Shape::Foul);
        }
        self.five_points(goal).next()?;
        let stops = |gap| self.with(gap, Cell::Other).five_points(goal).next().is_none();
        Some(if self.gaps().any(stops) {
            Shape::Four
        } else if renju && self.run().len() < 4 {
            Shape::Foul
        } else {
            Shape::OpenFour
        })
    }

    fn with(mut self, at: usize, cell: Cell) -> Line {
        self.0[at] = cell;
        self
    }

    fn gaps(self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&at| self.0[at] == Cell::Empty)
    }

    fn five_points(self, goal: Goal) -> impl Iterator<Item = usize> {
        self.gaps().filter(move |&gap| self.with(gap, Cell::Own).wins(goal))
    }

    /// The unbroken stones through the middle.
    fn run(self) -> std::ops::Range<usize> {
        let is_own = |cell: &&Cell| **cell == Cell::Own;
        let before = self.0[..REACH].iter().rev().take_while(is_own).count();
        REACH - before..REACH + self.0[REACH..].iter().take_while(is_own).count()
    }

    fn wins(self, goal: Goal) -> bool {
        let run = self.run();
        match (goal, run.len()) {
            (Goal::Caro | Goal::CaroOverline, 5) => {
                self.0[run.start - 1] != Cell::Other || self.0[run.end] != Cell::Other
            }
            (_, 5) | (Goal::FiveOrMore | Goal::CaroOverline, 6..) => true,
            _ => false,
        }
    }
}

/// The shape of a line from which one more stone makes each of `next`.
fn one_stone_short_of(next: &[Shape]) -> Shape {
    use Shape::*;
    let ways = |shapes: &[Shape]| next.iter().filter(|shape| shapes.contains(shape)).count();
    let open_threes = ways(&[SplitThree, OpenThree]);
    match (ways(&[OpenFour]), ways(&[Four]), open_threes, ways(&[Three, WideThree])) {
        (2.., ..) => OpenThree,
        (1, ..) => SplitThree,
        (_, 3.., ..) => WideThree,
        (_, 1.., ..) => Three,
        (_, _, 4.., _) => WideOpenTwo,
        (_, _, 3, _) => OpenTwo,
        (_, _, 1.., _) => NarrowOpenTwo,
        (.., 4..) => WideTwo,
        (.., 1..) => Two,
        _ if ways(&[NarrowOpenTwo, OpenTwo, WideOpenTwo]) > 0 => OpenOne,
        _ if ways(&[Two, WideTwo]) > 0 => One,
        _ => Dead,
    }
}
