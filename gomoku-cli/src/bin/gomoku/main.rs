//! The `gomoku` command.

use std::io::{self, Write};

use clap::Parser;
use gomoku_core::{Board, Game, Rule};

/// Play and analyse Gomoku and Renju
#[derive(Parser)]
#[command(name = "gomoku", version)]
enum Command {
    /// Draw a game's board
    Show {
        /// A move list such as h8i9
        game: String,
    },
}

fn main() -> anyhow::Result<()> {
    let Command::Show { game } = Command::parse();
    let game = Game::from_moves(&game, Board::DEFAULT_SIZE, Rule::default())?;
    Ok(writeln!(io::stdout(), "{game}")?)
}
