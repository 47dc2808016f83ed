//! How well the winning chance foretells the result: `cargo bench --bench chances -- [GAMES [NODES]]`.
//!
//! The engine plays itself from generated openings, 400 games at 20,000 nodes unless told otherwise.

use std::error::Error;

use gomoku_core::{Engine, Limits, Rule};

/// For each move that was not proven, the mover's winning chance and final score.
fn forecasts(seed: u64, nodes: u64) -> Result<Vec<(f64, f64)>, Box<dyn Error>> {
    let mut engine = Engine::builder().seed(seed).memory(4 << 20).build()?;
    let stones = 3 + seed as usize % 4;
    let mut game = engine.balanced_opening(15, Rule::Freestyle, stones, Limits::nodes(nodes))?;
    let mut chances = Vec::new();
    while !game.is_over() {
        let found = engine.search(&game, Limits::nodes(nodes))?;
        if !found.evaluation().is_proven() && found.depth() > 1 {
            chances.push((found.evaluation().win_chance(), game.to_move()));
        }
        game.play(found.best_move())?;
    }
    let score = |mover| game.winner().map_or(0.5, |winner| f64::from(winner == mover));
    Ok(chances.into_iter().map(|(chance, mover)| (chance, score(mover))).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let mut number = |default| arguments.next().map_or(Ok(default), |text| text.parse::<u64>());
    let (games, nodes) = (number(400)?, number(20_000)?);
    let mut tenths = [(0.0, 0.0, 0.0); 5];
    for seed in 0..games {
        for (chance, score) in forecasts(seed, nodes)? {
            let (chance, score) =
                if chance < 0.5 { (1.0 - chance, 1.0 - score) } else { (chance, score) };
            let sums = &mut tenths[((chance - 0.5) * 10.0).min(4.0) as usize];
            *sums = (sums.0 + 1.0, sums.1 + chance, sums.2 + score);
        }
    }
    println!("the side ahead: its mean chance, its mean score, and moves");
    for (moves, chances, scores) in tenths {
        println!("{:5.1}% {:5.1}% {moves:7}", 100.0 * chances / moves, 100.0 * scores / moves);
    }
    Ok(())
}
