//! Judges a position that was set up rather than played.

use super::{SetupError, Status};
use crate::{Board, Color, Rule, rules};

/// The status of `board` with `to_move` to play, or why no game could stand so.
pub(super) fn judge(board: &Board, rule: Rule, to_move: Color) -> Result<Status, SetupError> {
    let has_won = |board: &Board, color| rules::winning_stones(board, rule, color).next().is_some();
    let overline = |board: &Board| {
        let restricted = rule.restricts(Color::Black);
        board.stones(Color::Black).find(|&stone| restricted && rules::has_overline(board, stone))
    };
    let waiting = to_move.opponent();
    let (status, before_the_end) = match (has_won(board, to_move), has_won(board, waiting)) {
        (true, true) => return Err(SetupError::BothWon),
        (true, false) => return Err(SetupError::WinnerToMove(to_move)),
        (false, true) => {
            // A five outranks an overline made by the same stone, so look behind the last move.
            let earlier = rules::winning_stones(board, rule, waiting)
                .map(|last| {
                    let mut earlier = board.clone();
                    earlier.remove(last);
                    earlier
                })
                .filter(|earlier| !has_won(earlier, waiting))
                .min_by_key(|earlier| overline(earlier).is_some());
            (Status::Won(waiting), earlier.ok_or(SetupError::WonTwice(waiting))?)
        }
        (false, false) if board.empty_points().next().is_none() => (Status::Draw, board.clone()),
        (false, false) => (Status::Ongoing, board.clone()),
    };
    overline(&before_the_end).map_or(Ok(status), |stone| Err(SetupError::Overline(stone)))
}
