//! `gomoku bench`: searches fixed positions, for a node count to compare and a speed.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use gomoku_core::{Board, Game, Limits, Point, Rule};
use serde::Serialize;

use crate::options::Options;
use crate::output::{self, STRONG, paint};

/// A depth, not a number of nodes, so that the count tells whether the search has changed.
const DEPTH: u32 = 18;

/// Openings and middle games on 15x15 with no early win, legal under every rule.
const POSITIONS: [&str; 8] = [
    "h8i9j7",
    "h8h9k11",
    "d4f5e7g6",
    "l12j11k9i10m10",
    "h8g9i10h10i11i9",
    "l12j11k9i10m10k10i11h9k12j10h10j12j9l9m8m11",
    "d4f5e7g6e4e6d7d6f6g7g5h4c7b7g8d8h6f4i8h8k11j5",
    "h8i9l6g8j5j6k7k5l4l7i10h10m5n4k3n6j2i1g9l3g11e11h6h5",
];

#[derive(Args)]
pub struct Bench {
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    rule: Rule,
    nodes: u64,
    ms: u128,
    nodes_per_second: u64,
    positions: Vec<Searched>,
}

#[derive(Serialize)]
struct Searched {
    moves: &'static str,
    best: Point,
    depth: u32,
    nodes: u64,
}

impl Bench {
    pub fn run(self, options: &Options) -> Result<ExitCode> {
        let rule = options.rule.unwrap_or_default();
        let size = options.size.unwrap_or(Board::DEFAULT_SIZE);
        let read = |moves| {
            Game::from_moves(moves, size, rule).with_context(|| format!("bench position {moves}"))
        };
        let games = POSITIONS.into_iter().map(read).collect::<Result<Vec<_>>>()?;
        let mut engine = options.engine()?;
        let mut elapsed = Duration::ZERO;
        let mut positions = Vec::new();
        self.say(&paint(STRONG, "best  depth       nodes  position"))?;
        for (moves, game) in POSITIONS.into_iter().zip(&games) {
            engine.clear()?;
            let found = engine.search(game, options.limits_or(Limits::depth(DEPTH)))?;
            let (best, depth, nodes) = (found.best_move(), found.depth(), found.nodes());
            self.say(&format!("{best:4} {depth:6} {nodes:11}  {moves}"))?;
            positions.push(Searched { moves, best, depth, nodes });
            elapsed += found.elapsed();
        }

        let nodes = positions.iter().map(|searched| searched.nodes).sum();
        let ms = elapsed.as_millis();
        let nodes_per_second = (nodes as f64 / elapsed.as_secs_f64().max(1e-9)) as u64;
        self.say(&format!("\nnodes: {nodes}\nms: {ms}\nnodes per second: {nodes_per_second}"))?;
        if self.json {
            let report = Report { rule, nodes, ms, nodes_per_second, positions };
            output::print_verbatim(&output::json_line(&report)?)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn say(&self, line: &str) -> Result<()> {
        if self.json { Ok(()) } else { output::print(&format!("{line}\n")) }
    }
}
