//! Finds the three best moves of a position, and shows the search deepening.
//!
//! `cargo run --release --example analysis -- h8i9j7`

use std::time::Duration;

use gomoku_core::{Candidates, Engine, Game, Limits, Rule};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let moves = std::env::args().nth(1).unwrap_or("h8i9j7".into());
    let game = Game::from_moves(&moves, 15, Rule::Freestyle)?;
    println!("{game}\n");

    let limits = Limits::time(Duration::from_secs(1));
    let found = Engine::new().analyze(&game, Candidates::Best(3), limits, |so_far| {
        let (depth, nodes) = (so_far.depth(), so_far.nodes());
        println!("depth {depth:2} {nodes:9} nodes {:>6} {:?}", so_far.evaluation(), so_far.line());
    })?;

    println!();
    for line in found.lines() {
        let chance = 100.0 * line.evaluation().win_chance();
        println!("{:3} {chance:3.0}% {:?}", line.first_move(), line.moves());
    }
    Ok(())
}
