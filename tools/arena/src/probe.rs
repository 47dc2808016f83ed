//! Measures one engine alone: how soon it makes a first move, and how much memory it takes.

use std::time::{Duration, Instant};

use anyhow::Result;
use gomoku_core::{Game, Rule};

use crate::{
    brain::Brain,
    settings::{Player, Waiting},
    system,
};

/// A quiet position, so that the engine has to search.
const POSITION: &str = "h8i9j7";
const LAUNCHES: usize = 41;
const WAITING: Waiting = Waiting { pause: Duration::ZERO, patience: Duration::from_secs(10) };

/// Times launches up to a move "as fast as possible", then lets the engine think for `ms` under
/// each of the memory budgets.
pub fn probe(player: &Player, budgets_mib: &[u32], ms: u32) -> Result<String> {
    let game = Game::from_moves(POSITION, 15, Rule::Freestyle)?;
    let quick = Player { ms: Some(0), ..player.clone() };
    let mut times = Vec::new();
    for _ in 0..LAUNCHES {
        let launched = Instant::now();
        let mut brain = Brain::start(&quick, &game, WAITING)?;
        brain.think(&game)?;
        times.push(launched.elapsed());
    }
    times.sort();
    let mut text = format!(
        "process start to first move: median {:.1?}, worst {:.1?} of {LAUNCHES}\n",
        times[LAUNCHES / 2],
        times[LAUNCHES - 1]
    );
    for &budget in budgets_mib {
        let player = Player { ms: Some(ms), memory_mib: Some(budget), ..player.clone() };
        let mut brain = Brain::start(&player, &game, WAITING)?;
        brain.think(&game)?;
        let peak = system::peak_memory_kib(brain.child())
            .map_or("not measured here".into(), |kib| format!("{:.1} MiB", kib as f64 / 1024.0));
        text += &format!("peak memory under a budget of {budget} MiB: {peak}\n");
    }
    Ok(text)
}
