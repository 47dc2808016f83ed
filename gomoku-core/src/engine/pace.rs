//! How long a move deserves, judging by how its search is going.

use core::time::Duration;

use crate::pattern::Square;

/// Tenths of the usual time, by how many iterations in a row have kept the best move.
const BY_STEADINESS: [u32; 5] = [20, 16, 13, 11, 9];
/// A value that has fallen by this much since the last iteration earns so many tenths more.
const FALL: (i32, u32) = (30, 8);
/// Beyond this value the game is as good as decided, and a move gets half the time.
const DECIDED: i32 = 800;

#[derive(Default)]
pub(super) struct Pace {
    /// The last iteration's best move and value.
    last: Option<(Square, i32)>,
    steady: usize,
}

impl Pace {
    /// Notes an iteration's result, and gives the time after which no other should begin.
    pub(super) fn allowance(&mut self, best: Square, value: i32, usual: Duration) -> Duration {
        let (last_best, last_value) = self.last.replace((best, value)).unwrap_or((best, value));
        self.steady = if best == last_best { self.steady + 1 } else { 0 };
        let tenths = BY_STEADINESS[self.steady.min(BY_STEADINESS.len() - 1)]
            + if last_value - value >= FALL.0 { FALL.1 } else { 0 };
        (usual / if value.abs() > DECIDED { 20 } else { 10 }).saturating_mul(tenths)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubt_earns_time_and_a_decided_game_gives_it_back() {
        let after_steady_iterations = |best, value| {
            let mut pace = Pace::default();
            let mut note = |best, value| {
                pace.allowance(Square::from_index(best), value, Duration::from_millis(100))
            };
            (0..8).for_each(|_| _ = note(1, 0));
            note(best, value).as_millis()
        };
        assert_eq!(after_steady_iterations(1, 10), 90);
        assert_eq!(after_steady_iterations(2, 10), 200);
        assert_eq!(after_steady_iterations(1, -50), 170);
        assert_eq!(after_steady_iterations(1, 900), 45);
    }
}
