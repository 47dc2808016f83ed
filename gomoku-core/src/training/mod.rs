//! Positions as arrays and many games at once, for those who train agents.
//!
//! Every array is a flat slice of the caller's, in row-major order. Its last two axes are
//! `[y][x]`, so a point's place among them is its flat index, which is also its action number.

mod arrays;
mod batch;
mod error;
mod flag;
mod self_play;
mod vector_env;

pub use batch::Batch;
pub use error::TrainingError;
pub use flag::Flag;
pub use self_play::{Sample, SelfPlay};
pub use vector_env::VectorEnv;

/// The number of points on a board of this size.
const fn area(size: u8) -> usize {
    size as usize * size as usize
}

fn check_length<T>(array: &[T], expected: usize) -> Result<(), TrainingError> {
    match array.len() {
        found if found == expected => Ok(()),
        found => Err(TrainingError::Length { expected, found }),
    }
}

fn check_count(count: usize) -> Result<(), TrainingError> {
    match count {
        1..=VectorEnv::MAX_GAMES => Ok(()),
        _ => Err(TrainingError::Count(count)),
    }
}
