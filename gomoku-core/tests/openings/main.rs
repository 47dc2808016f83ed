//! Openings: balanced ones, the opening rules, the engine's part in them, and their names.

mod balanced;
#[path = "../common/mod.rs"]
mod common;
mod names;
mod rules;
mod turns;

use gomoku_core::Engine;

fn engine(seed: u64) -> Engine {
    Engine::builder().seed(seed).memory(1 << 20).build().unwrap()
}
