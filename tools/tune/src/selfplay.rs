//! Games of the engine against itself, from balanced openings.

use std::io::{Read, Write};
use std::{fs::File, path::Path};

use anyhow::{Context, Result};
use gomoku_core::{Board, Engine, Level, Limits, Rule};
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::games::{NotedGame, whole_lines};

/// A game that lasts this long is left as a draw.
const MOST_MOVES: usize = 110;
/// The chance of a weak move: the search must also judge the positions that follow mistakes.
const SLIP: f64 = 0.04;

/// Adds games to the file at `path` until it holds `games`.
pub fn fill(path: &Path, games: u64, nodes: u64, rules: &[Rule], seed: u32) -> Result<()> {
    let file = File::options().create(true).read(true).append(true).open(path);
    let mut file = file.with_context(|| format!("cannot open {}", path.display()))?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    file.set_len(whole_lines(&text).len() as u64)?;
    let done = whole_lines(&text).lines().count() as u64;

    let bar = ProgressBar::new(games).with_position(done);
    for number in done..games {
        let rule = rules[number as usize % rules.len()];
        let game = play(rule, nodes, u64::from(seed) << 32 | number)?;
        file.write_all(format!("{game}\n").as_bytes())?;
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}

pub fn play(rule: Rule, nodes: u64, seed: u64) -> Result<NotedGame> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut engine = Engine::builder().seed(seed).memory(1 << 20).build()?;
    let stones = dice.random_range(2..=8);
    let mut game =
        engine.balanced_opening(Board::DEFAULT_SIZE, rule, stones, Limits::nodes(2 * nodes))?;
    let mut notes = vec![None; stones];
    while !game.is_over() && notes.len() < MOST_MOVES {
        let slips = dice.random_bool(SLIP);
        engine.set_level(slips.then_some(Level::DEFAULT));
        let found = engine.search(&game, Limits::nodes(nodes))?;
        game.play(found.best_move())?;
        notes.push((!slips).then(|| found.evaluation()));
    }
    Ok(NotedGame { game, notes })
}
