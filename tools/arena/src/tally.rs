//! Counts pairs of games, and estimates the score and the Elo difference from them.

use std::fmt;

/// How a game ended for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No points.
    Loss,
    /// Half a point.
    Draw,
    /// One point.
    Win,
}

/// A measured value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Estimate {
    /// The measurement.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

/// The Elo difference at which a player expects `score`, from 0 to 1. Infinite at either end.
pub fn elo_of_score(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

/// The score, from 0 to 1, that a player expects who is `elo` stronger.
pub fn score_of_elo(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// The first player's results. Displays as `+12 =1 -7, 62.5%, Elo +89 [-52, +230]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    games: [u64; 3],
    pairs: [u64; 5],
}

impl Tally {
    /// Counts the two games of one opening.
    pub fn add_pair(&mut self, one: Outcome, other: Outcome) {
        self.games[one as usize] += 1;
        self.games[other as usize] += 1;
        self.pairs[one as usize + other as usize] += 1;
    }

    /// The number of games counted.
    pub fn games(&self) -> u64 {
        self.games.iter().sum()
    }

    /// The number of games that ended so.
    pub fn count(&self, outcome: Outcome) -> u64 {
        self.games[outcome as usize]
    }

    /// How many pairs gave 0, ½, 1, 1½ and 2 points.
    pub fn pairs(&self) -> [u64; 5] {
        self.pairs
    }

    /// The share of the points, from 0 to 1. `None` before the first pair.
    ///
    /// The interval is Wilson's, which stays honest near a clean sweep. It is taken over as many
    /// independent games as would vary like the pairs did.
    pub fn score(&self) -> Option<Estimate> {
        const Z: f64 = 1.959_964;
        if self.games() == 0 {
            return None;
        }
        let Moments { count, mean, variance } = self.moments(0.0);
        let spread = mean * (1.0 - mean);
        let trials = if variance > 0.0 { count * spread / variance } else { count };
        let weight = Z * Z / trials;
        let centre = (mean + weight / 2.0) / (1.0 + weight);
        let reach = (weight * spread + weight * weight / 4.0).sqrt() / (1.0 + weight);
        Some(Estimate {
            value: mean,
            low: if mean > 0.0 { centre - reach } else { 0.0 },
            high: if mean < 1.0 { centre + reach } else { 1.0 },
        })
    }

    /// The Elo difference; infinite after a clean sweep. `None` before the first pair.
    pub fn elo(&self) -> Option<Estimate> {
        let Estimate { value, low, high } = self.score()?;
        let [value, low, high] = [value, low, high].map(elo_of_score);
        Some(Estimate { value, low, high })
    }

    /// The moments of a pair's score, with `prior` imagined pairs of each kind.
    pub(crate) fn moments(&self, prior: f64) -> Moments {
        let sum = |of: &dyn Fn(f64) -> f64| -> f64 {
            let weights = self.pairs.iter().map(|&pairs| pairs as f64 + prior);
            weights.zip([0.0, 0.25, 0.5, 0.75, 1.0]).map(|(weight, score)| weight * of(score)).sum()
        };
        let count = sum(&|_| 1.0);
        let mean = sum(&|score| score) / count;
        Moments { count, mean, variance: sum(&|score| (score - mean).powi(2)) / count }
    }
}

pub(crate) struct Moments {
    pub count: f64,
    pub mean: f64,
    pub variance: f64,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        write!(f, "+{wins} ={draws} -{losses}")?;
        if let Some((score, Estimate { value, low, high })) = self.score().zip(self.elo()) {
            write!(f, ", {:.1}%, Elo {value:+.0} [{low:+.0}, {high:+.0}]", 100.0 * score.value)?;
        }
        Ok(())
    }
}
