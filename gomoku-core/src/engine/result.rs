//! What a search found.

use alloc::vec::Vec;
use core::{fmt, time::Duration};

use super::calibration::Calibration;
use super::lines::Finished;
use crate::Point;
use crate::eval::VALUE_UNIT;
use crate::search::value::{WIN, is_proven};

/// How a position or move stands for the side to move.
/// Displays as `+35`, `win in 7` or `loss in 4`, in plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Evaluation {
    /// An opinion: 0 is even, and each 200 multiplies the odds of winning by e. A search gives
    /// ±4,000 at most, as for a result that it expects but has not proven.
    Estimate(i32),
    /// A win against every defence.
    Win {
        /// The most moves by both sides, up to and with the five: 1 is a five at once.
        plies: u16,
    },
    /// A loss whatever is played.
    Loss {
        /// The most moves by both sides, up to and with the opponent's five.
        plies: u16,
    },
}

impl Evaluation {
    /// The mover's chance of winning between strong players, from 0 to 1; a draw counts half.
    /// Only a proven result gives exactly 0 or 1.
    pub fn win_chance(self) -> f64 {
        match self {
            Evaluation::Win { .. } => 1.0,
            Evaluation::Loss { .. } => 0.0,
            Evaluation::Estimate(value) => {
                // `core` has no exponential: this is (1 + x/n)^n, with n = 2^20.
                let x = (f64::from(value) / f64::from(VALUE_UNIT)).clamp(-9.0, 9.0);
                let odds = (0..20).fold(1.0 + x / f64::from(1 << 20), |power, _| power * power);
                odds / (1.0 + odds)
            }
        }
    }

    /// Whether this is a [`Win`](Evaluation::Win) or a [`Loss`](Evaluation::Loss).
    pub const fn is_proven(self) -> bool {
        !matches!(self, Evaluation::Estimate(_))
    }

    fn of(value: i32, calibration: Calibration) -> Evaluation {
        let plies = (WIN - value.abs()) as u16;
        match (is_proven(value), value > 0) {
            (true, true) => Evaluation::Win { plies },
            (true, false) => Evaluation::Loss { plies },
            (false, _) => Evaluation::Estimate(calibration.estimate(value)),
        }
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Evaluation::Estimate(value) => alloc::format!("{value:+}"),
            Evaluation::Win { plies } => alloc::format!("win in {plies}"),
            Evaluation::Loss { plies } => alloc::format!("loss in {plies}"),
        })
    }
}

/// A move, the play expected after it, and how it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Line {
    moves: Vec<Point>,
    evaluation: Evaluation,
    depth: u32,
}

impl Line {
    /// The move that this line is about.
    pub fn first_move(&self) -> Point {
        self.moves[0]
    }

    /// That move, then both sides' expected replies.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// How the line stands for the side that plays its first move.
    pub fn evaluation(&self) -> Evaluation {
        self.evaluation
    }

    /// The last depth that was finished for this line. It is [that of the whole
    /// result](SearchResult::depth), or one more for the lines that an analysis had got to when it
    /// ended.
    pub fn depth(&self) -> u32 {
        self.depth
    }
}

/// What a search has found, at its end or on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct SearchResult {
    lines: Vec<Line>,
    depth: u32,
    nodes: u64,
    #[cfg_attr(feature = "serde", serde(rename = "seconds", with = "crate::seconds"))]
    #[cfg_attr(feature = "js", tsify(type = "number"))]
    elapsed: Duration,
}

impl SearchResult {
    pub(super) fn new(
        lines: &[Finished],
        calibration: Calibration,
        depth: u32,
        nodes: u64,
        elapsed: Duration,
    ) -> Self {
        let line = |&Finished { ref found, depth }: &Finished| Line {
            moves: found.line.iter().map(|&square| square.into()).collect(),
            evaluation: Evaluation::of(found.value, calibration),
            depth,
        };
        SearchResult { lines: lines.iter().map(line).collect(), depth, nodes, elapsed }
    }

    #[cfg(feature = "std")]
    pub(super) fn with_more_nodes(self, more: u64) -> Self {
        SearchResult { nodes: self.nodes + more, ..self }
    }

    /// This result, but with the lines and depth of the `other` if there is one.
    #[cfg(feature = "std")]
    pub(super) fn with_lines_of(self, other: Option<SearchResult>) -> Self {
        let (nodes, elapsed) = (self.nodes, self.elapsed);
        SearchResult { nodes, elapsed, ..other.unwrap_or(self) }
    }

    /// The move to play. It is always legal.
    pub fn best_move(&self) -> Point {
        self.lines[0].first_move()
    }

    /// How the best move stands for the side to move.
    pub fn evaluation(&self) -> Evaluation {
        self.lines[0].evaluation()
    }

    /// The best move, then both sides' expected replies.
    pub fn line(&self) -> &[Point] {
        self.lines[0].moves()
    }

    /// Every line asked for, best first. There is at least one.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The deepest finished iteration, in plies; 0 if none was finished.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The moves made in the search, on all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken; zero where there is no clock.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
