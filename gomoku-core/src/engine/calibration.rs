//! Turns a search's value into the estimate that people are shown, and back.
//!
//! The network does not see how much room is left. On a full board a small lead seldom becomes a
//! five, while a large one still wins, so a value is discounted the more, the smaller it is beside a
//! margin that grows as the board fills. `benches/chances.rs` compares the outcome with results.

use crate::eval::MAX_VALUE;
use crate::{Game, Rule};

#[derive(Clone, Copy)]
pub(super) struct Calibration {
    /// The value of which the results of games bear out half.
    margin: i32,
}

impl Calibration {
    pub(super) fn of(game: &Game) -> Calibration {
        let (on_empty_board, more_on_full_board) = match game.rule() {
            // These are searched without the network.
            _ if game.connect() != 5 => (0, 0),
            Rule::Freestyle => (0, 5_000),
            Rule::Standard => (10, 6_000),
            Rule::Renju => (0, 2_500),
            Rule::Caro | Rule::CaroOverline => (40, 16_000),
        };
        let board = game.board();
        let (stones, points) = (board.stone_count() as i64, i64::from(board.size()).pow(2));
        let margin = on_empty_board + more_on_full_board * stones.pow(3) / points.pow(3);
        Calibration { margin: margin as i32 }
    }

    /// A result that the search expects, but has not proven, keeps the highest estimate.
    pub(super) fn estimate(self, value: i32) -> i32 {
        match value.abs() {
            0 => 0,
            lead @ ..MAX_VALUE => value * lead / (lead + self.margin),
            _ => value.signum() * MAX_VALUE,
        }
    }

    /// The least value that reaches the estimate.
    pub(super) fn value(self, estimate: i32) -> i32 {
        let reaches = |&lead: &i32| self.estimate(lead) >= estimate.saturating_abs();
        estimate.signum() * (0..MAX_VALUE).find(reaches).unwrap_or(MAX_VALUE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Color};

    /// No more than two stones of a colour are in a row.
    fn half_full() -> Board {
        let mut board = Board::new(15).unwrap();
        for point in board.points().take(120) {
            let is_black = (point.x() / 2 + point.y()) % 2 == 0;
            board.place(point, if is_black { Color::Black } else { Color::White }).unwrap();
        }
        board
    }

    #[test]
    fn the_value_for_an_estimate_gives_it_back() {
        for margin in [0, 40, 700] {
            let calibration = Calibration { margin };
            let again = |estimate| calibration.estimate(calibration.value(estimate));
            assert!((-1000..=1000).step_by(7).all(|estimate| again(estimate) == estimate));
            assert_eq!([i32::MIN, 0, i32::MAX].map(again), [-MAX_VALUE, 0, MAX_VALUE]);
        }
    }

    #[test]
    fn a_lead_counts_for_less_as_the_board_fills() {
        for &rule in Rule::ALL {
            let of = |board| Calibration::of(&Game::from_board(board, rule, Color::Black).unwrap());
            let (early, late) = (of(Board::new(15).unwrap()), of(half_full()));
            assert!(early.estimate(200) > 160 && late.estimate(200) < 80, "{rule}");
            assert_eq!(late.estimate(-200), -late.estimate(200));
            assert_eq!(late.estimate(MAX_VALUE + 50), MAX_VALUE);
        }
    }
}
