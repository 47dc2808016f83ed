//! The search's own test for Renju's forbidden points. Tests hold it to the referee.

use super::{Class, Position, Shape, Square};
use crate::Color::{self, Black};

impl Position {
    /// Whether `color` may play on the empty `square`. Leaves the position as it was.
    #[inline]
    pub(crate) fn allows(&mut self, color: Color, square: Square) -> bool {
        !self.looks_forbidden(color, square) || !self.is_forbidden(square)
    }

    /// Whether the shapes of `square` alone suggest a foul. If not, the point is allowed, and no
    /// opposing stone can change that.
    #[inline]
    pub(crate) fn looks_forbidden(&self, color: Color, square: Square) -> bool {
        self.rule().restricts(color)
            && match self.cell(square).class(Black) {
                Class::DoubleThree | Class::DoubleFour | Class::Foul => true,
                Class::FourThree | Class::OpenFour => self.cell(square).open_threes(Black) > 1,
                _ => false,
            }
    }

    /// Decides a point that looks forbidden.
    #[cold]
    fn is_forbidden(&mut self, square: Square) -> bool {
        let cell = self.cell(square);
        if cell.class(Black) >= Class::DoubleFour {
            return true;
        }
        self.play_as(square, Black);
        let lines = (0..4).filter(|&direction| cell.shape(Black, direction).is_open_three());
        let forbidden = lines.filter(|&line| self.is_true_three(square, line)).nth(1).is_some();
        self.undo();
        forbidden
    }

    /// Whether an allowed move makes a straight four of the three through `stone`.
    fn is_true_three(&mut self, stone: Square, direction: usize) -> bool {
        [-1, 1].into_iter().any(|sign| {
            let mut run = (1..).map(|steps| stone.step(direction, sign * steps));
            let end = run.find(|&square| !self.holds(square, Black));
            end.is_some_and(|end| {
                self.cell(end).shape(Black, direction) == Shape::OpenFour
                    && self.cell(end).class(Black) != Class::Five
                    && self.allows(Black, end)
            })
        })
    }
}
