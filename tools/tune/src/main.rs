//! Fits the evaluation's tables to the engine's own games. See docs/weights.md.

mod fit;
mod games;
mod model;
mod selfplay;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use gomoku_core::Rule;

/// Fits the evaluation's tables to the engine's own games.
#[derive(Parser)]
enum Command {
    /// Write the crude weights that the first generation starts from.
    Start {
        /// The weights file to write.
        out: PathBuf,
    },
    /// Play games with the built-in weights. Run it again to resume.
    Play {
        /// The file of games to add to.
        out: PathBuf,
        /// How many games the file is to hold.
        #[arg(long)]
        games: u64,
        /// Nodes for each move.
        #[arg(long, default_value_t = 5000)]
        nodes: u64,
        /// The rules, taken in turn.
        #[arg(long, value_delimiter = ',', default_value = "freestyle,standard,freestyle,renju")]
        rules: Vec<Rule>,
        /// Give each file its own.
        #[arg(long)]
        seed: u32,
    },
    /// Fit weights to files of games.
    Fit {
        /// The weights file to write.
        out: PathBuf,
        /// Files from `play`.
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// Passes over the games.
        #[arg(long, default_value_t = 8)]
        epochs: usize,
    },
}

fn main() -> Result<()> {
    let (out, model) = match Command::parse() {
        Command::Play { out, games, nodes, rules, seed } => {
            return selfplay::fill(&out, games, nodes, &rules, seed);
        }
        Command::Start { out } => (out, model::Model::crude()),
        Command::Fit { out, games, epochs } => (out, fit::fit(&games::read(&games)?, epochs)?),
    };
    let unfinished = out.with_extension("part");
    std::fs::write(&unfinished, model.to_file())
        .and_then(|()| std::fs::rename(&unfinished, &out))
        .with_context(|| format!("cannot write {}", out.display()))
}
