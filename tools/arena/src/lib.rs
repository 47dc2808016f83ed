//! The statistics of a match played in pairs of games: score, Elo and a sequential test.
//!
//! The two games of a pair share an opening, so they are not independent: an opening that Black
//! always wins says nothing about the players. Everything here therefore counts pairs.
//!
//! ```
//! use gomoku_arena::{Outcome, Sprt, Tally};
//!
//! let mut tally = Tally::default();
//! tally.add_pair(Outcome::Win, Outcome::Loss);
//! tally.add_pair(Outcome::Win, Outcome::Win);
//! assert_eq!(tally.score().unwrap().value, 0.75);
//! assert_eq!(Sprt::new(0.0, 10.0)?.verdict(&tally), None);
//! # Ok::<(), anyhow::Error>(())
//! ```

mod sprt;
mod tally;

pub use sprt::{Sprt, Verdict};
pub use tally::{Estimate, Outcome, Tally, elo_of_score, score_of_elo};
