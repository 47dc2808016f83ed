//! Positions as arrays and many games at once, for those who train agents.
//!
//! Every array is a flat slice of the caller's, in row-major order. Its last two axes are
//! `[y][x]`, so a point's place among them is its flat index, which is also its action number.

mod arrays;
mod batch;
mod checks;
mod error;
mod flag;
mod math;
mod mcts;
mod network;
mod parallel;
mod self_play;
mod tactics;
mod vector_env;

pub use batch::Batch;
pub use error::TrainingError;
pub use flag::Flag;
pub use mcts::{Leaves, Mcts, MctsOptions};
pub use network::evaluate_many;
pub use self_play::{Sample, SelfPlay};
pub use vector_env::VectorEnv;
