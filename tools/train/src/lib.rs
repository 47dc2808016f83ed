//! The native part of the trainer: everything that needs the rules or the search.

mod batch;
mod features;
mod games;
mod played;
mod sample;
mod self_play;

use gomoku_core::{Board, Point};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Games are played on this board alone. The network knows nothing of sizes.
const SIZE: u8 = Board::DEFAULT_SIZE;
const POINTS: usize = SIZE as usize * SIZE as usize;

type Dice = Xoshiro256PlusPlus;

/// The `number`th of many independent streams of random numbers.
fn dice(seed: u32, number: usize) -> Dice {
    Dice::seed_from_u64(u64::from(seed) << 32 ^ number as u64)
}

fn points() -> impl Iterator<Item = Point> {
    (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| Point::new(x, y)))
}

/// The probabilities of moves with these logits.
fn shares(mut moves: Vec<(Point, f32)>, temperature: f32) -> Vec<(Point, f32)> {
    let top = moves.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
    moves.iter_mut().for_each(|(_, number)| *number = ((*number - top) / temperature).exp());
    let total: f32 = moves.iter().map(|&(_, share)| share).sum();
    moves.iter_mut().for_each(|(_, share)| *share /= total);
    moves
}

/// The native part of the trainer.
#[pyo3::pymodule]
mod native {
    #[pymodule_export]
    use crate::batch::{Batch, empty_windows, window_points};
    #[pymodule_export]
    use crate::features::Features;
    #[pymodule_export]
    use crate::games::Games;

    #[pymodule_export]
    const SIZE: u8 = crate::SIZE;
}
