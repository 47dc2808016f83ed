//! Logistic regression for the values and softmax regression for the urges, by Adam.

use anyhow::{Result, ensure};
use gomoku_core::tuning::{features, side};
use gomoku_core::{Color, Evaluation, Game};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::games::NotedGame;
use crate::model::{Column, Model, WEIGHTS, combo_weight, nearness_weight, situation_weight};

const BATCH: usize = 2048;
const RATE: f32 = 0.02;
/// One game in this many is held out.
const HOLD_OUT: usize = 25;
/// The share of the game's result in a value's target; the rest is the search's opinion.
const RESULT_SHARE: f32 = 0.35;
/// Wins this short are the search's to find, not the evaluation's.
const SHORT_WIN: u16 = 7;

struct Sample {
    /// Weights, and how often each counts towards the value.
    value_terms: Box<[(u32, f32)]>,
    chance: Option<f32>,
    /// The weights of each candidate move, the chosen one first. Empty if all moves lose.
    moves: Box<[[u32; 4]]>,
}

impl Sample {
    /// `game` is the position in which `played` was chosen; `result` is the mover's, if fair.
    fn new(
        game: &Game,
        played: gomoku_core::Point,
        note: Evaluation,
        result: Option<f32>,
    ) -> Option<Sample> {
        let (situation, mut points) = features(game)?;
        let [own, other] =
            [game.to_move(), game.to_move().opponent()].map(|c| side(game.rule(), c));
        let mut terms = vec![(situation_weight(own, situation) as u32, 1.0)];
        for point in &points {
            terms.push((combo_weight(own, point.combos[0], Column::Moving) as u32, 1.0));
            terms.push((combo_weight(other, point.combos[1], Column::Waiting) as u32, -1.0));
        }
        terms.sort_unstable_by_key(|term| term.0);
        let merged = |same: &[(u32, f32)]| (same[0].0, same.iter().map(|term| term.1).sum());
        let value_terms = terms.chunk_by(|a, b| a.0 == b.0).map(merged).collect();

        let opinion = note.win_chance() as f32;
        let chance = result.map_or(opinion, |result| opinion + RESULT_SHARE * (result - opinion));
        let is_short_win = matches!(note, Evaluation::Win { plies: ..=SHORT_WIN });

        points.retain(|point| point.is_candidate);
        match points.iter().position(|point| point.point == played) {
            Some(at) if opinion > 0.001 => points.swap(0, at),
            _ => points.clear(),
        }
        let moves = points.iter().map(|point| {
            [
                combo_weight(own, point.combos[0], Column::Attack),
                combo_weight(other, point.combos[1], Column::Defence),
                nearness_weight(0, point.offsets[0].into()),
                nearness_weight(1, point.offsets[1].into()),
            ]
            .map(|weight| weight as u32)
        });
        Some(Sample {
            value_terms,
            chance: (!is_short_win).then_some(chance),
            moves: moves.collect(),
        })
    }

    /// The cross-entropies of value and move. Adds their gradients to `gradient`.
    fn losses(&self, weights: &[f32], gradient: &mut [f32], odds: &mut Vec<f32>) -> [f32; 2] {
        let mut losses = [0.0; 2];
        if let Some(target) = self.chance {
            let value: f32 = self.value_terms.iter().map(|&(at, n)| weights[at as usize] * n).sum();
            let value = value.clamp(-30.0, 30.0);
            let error = 1.0 / (1.0 + (-value).exp()) - target;
            self.value_terms.iter().for_each(|&(at, n)| gradient[at as usize] += error * n);
            losses[0] = value.exp().ln_1p() - target * value;
        }
        if !self.moves.is_empty() {
            odds.clear();
            let urge = |terms: &[u32; 4]| terms.iter().map(|&at| weights[at as usize]).sum::<f32>();
            odds.extend(self.moves.iter().map(|terms| urge(terms).clamp(-60.0, 60.0).exp()));
            let total: f32 = odds.iter().sum();
            losses[1] = (total / odds[0]).ln();
            odds[0] -= total;
            for (terms, odds) in self.moves.iter().zip(odds) {
                terms.iter().for_each(|&at| gradient[at as usize] += *odds / total);
            }
        }
        losses
    }
}

fn samples(noted: &NotedGame) -> Vec<Sample> {
    let mut game = noted.game.clone();
    let mut black_result = Some(game.winner().map_or(0.5, |c| f32::from(c == Color::Black)));
    let mut samples = Vec::new();
    for note in noted.notes.iter().rev() {
        let played = game.undo().and_then(|played| played.point());
        let Some((played, note)) = played.zip(*note) else {
            // The result says nothing fair about positions before a deliberate slip.
            black_result = None;
            continue;
        };
        let for_mover = |black| if game.to_move() == Color::Black { black } else { 1.0 - black };
        samples.extend(Sample::new(&game, played, note, black_result.map(for_mover)));
    }
    samples
}

/// The mean losses of `batch`, and the gradient of their sum.
fn measure(model: &Model, batch: &[Sample]) -> ([f32; 2], Vec<f32>) {
    let (weights, mut gradient, mut odds) = (model.weights(), vec![0.0; WEIGHTS], Vec::new());
    let mut means = [0.0; 2];
    for sample in batch {
        let losses = sample.losses(&weights, &mut gradient, &mut odds);
        (0..2).for_each(|at| means[at] += losses[at] / batch.len() as f32);
    }
    (means, model.factor_gradient(&gradient))
}

pub fn fit(games: &[NotedGame], epochs: usize) -> Result<Model> {
    let (mut held_out, mut training) = (Vec::new(), Vec::new());
    for (number, game) in games.iter().enumerate() {
        (if number % HOLD_OUT == 0 { &mut held_out } else { &mut training }).extend(samples(game));
    }
    ensure!(!training.is_empty(), "too few games to learn from");
    println!("{} games, {} positions to learn from", games.len(), training.len());

    let mut model = Model::crude();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut moments = vec![(0.0f32, 0.0f32); model.factors.len()];
    let (mut step, steps) = (0, epochs * training.len().div_ceil(BATCH));
    for epoch in 1..=epochs {
        training.shuffle(&mut dice);
        for batch in training.chunks(BATCH) {
            let rate = RATE * (1.0 - step as f32 / steps as f32);
            step += 1;
            let unbias = (1.0 - 0.99f32.powi(step)).sqrt() / (1.0 - 0.9f32.powi(step));
            let share = batch.len() as f32 / training.len() as f32;
            let (_, gradient) = measure(&model, batch);
            for (at, (mean, square)) in moments.iter_mut().enumerate() {
                let slope = gradient[at] + 10.0 * share * model.decays[at] * model.factors[at];
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                model.factors[at] -=
                    rate * unbias * model.steps[at] * *mean / (square.sqrt() + 0.01);
            }
        }
        let [value, urge] = measure(&model, &held_out).0;
        println!("epoch {epoch}: held-out loss {value:.4} for values, {urge:.4} for moves");
    }
    Ok(model)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::selfplay::play;

    #[test]
    fn fitting_predicts_unseen_games_better_than_the_crude_weights() {
        let games = (0..40).map(|seed| play(gomoku_core::Rule::Freestyle, 200, seed).unwrap());
        let games: Vec<_> = games.collect();
        let unseen: Vec<_> = games[30..].iter().flat_map(samples).collect();
        let loss = |model: &Model| measure(model, &unseen).0.iter().sum::<f32>();
        assert!(loss(&fit(&games[..30], 6).unwrap()) < loss(&Model::crude()));
    }
}
