//! The sequential probability ratio test: play until the games tell two Elo differences apart.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result, ensure};

use crate::tally::{Moments, Tally, score_of_elo};

/// A test of "the first player is `elo0` stronger" against "it is `elo1` stronger", which errs
/// one time in twenty either way. Parses from `0,10`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

/// The end of a test. Displays as `accepted` or `rejected`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The higher difference fits the games better.
    Accepted,
    /// The lower difference fits the games better.
    Rejected,
}

impl Sprt {
    /// The test ends when the ratio is this far from zero: ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944_438_979;

    /// A test between two Elo differences within ±1000, the lower first.
    pub fn new(elo0: f64, elo1: f64) -> Result<Sprt> {
        ensure!(
            -1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0,
            "the two Elo differences must lie within ±1000, the lower first"
        );
        Ok(Sprt { elo0, elo1 })
    }

    /// The log-likelihood ratio, in the normal approximation.
    pub fn ratio(&self, tally: &Tally) -> f64 {
        // Without a prior, a few equal pairs would have no variance and end the test at once.
        const PRIOR: f64 = 0.25;
        if tally.games() == 0 {
            return 0.0;
        }
        let Moments { count, mean, variance } = tally.moments(PRIOR);
        let (score0, score1) = (score_of_elo(self.elo0), score_of_elo(self.elo1));
        count * (score1 - score0) * (2.0 * mean - score0 - score1) / (2.0 * variance)
    }

    /// The verdict, or `None` while more games are needed.
    pub fn verdict(&self, tally: &Tally) -> Option<Verdict> {
        let ratio = self.ratio(tally);
        let verdict = if ratio > 0.0 { Verdict::Accepted } else { Verdict::Rejected };
        (ratio.abs() >= Sprt::BOUND).then_some(verdict)
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Sprt> {
        let (elo0, elo1) =
            text.split_once(',').context("expected two Elo differences, like 0,10")?;
        Sprt::new(elo0.trim().parse()?, elo1.trim().parse()?)
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.elo0, self.elo1)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "accepted",
            Verdict::Rejected => "rejected",
        })
    }
}
