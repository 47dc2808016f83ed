//! Files of self-play games.
//!
//! A line is the rule, a tab, the move list, a tab, and a note for each move, separated by commas:
//! the search's value, `w` or `l` and the plies of a proven result, or `-` if it was not searched.

use std::{fmt, fs, path::PathBuf, str::FromStr};

use anyhow::{Context, Result, ensure};
use gomoku_core::{Board, Evaluation, Game};

#[derive(Debug, PartialEq)]
pub struct NotedGame {
    pub game: Game,
    /// What the search thought as it chose each move.
    pub notes: Vec<Option<Evaluation>>,
}

impl fmt::Display for NotedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let note = |note: &Option<Evaluation>| match note {
            None => "-".into(),
            Some(Evaluation::Estimate(value)) => value.to_string(),
            Some(Evaluation::Win { plies }) => format!("w{plies}"),
            Some(Evaluation::Loss { plies }) => format!("l{plies}"),
        };
        let notes: Vec<_> = self.notes.iter().map(note).collect();
        write!(f, "{}\t{}\t{}", self.game.rule(), self.game.move_list(), notes.join(","))
    }
}

impl FromStr for NotedGame {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<NotedGame> {
        let fields: Vec<_> = line.split('\t').collect();
        let [rule, moves, notes] = fields[..] else { anyhow::bail!("expected three fields") };
        let game = Game::from_moves(moves, Board::DEFAULT_SIZE, rule.parse()?)?;
        let note = |note: &str| -> Result<_> {
            Ok(match note.split_at_checked(1) {
                Some(("-", "")) => None,
                Some(("w", plies)) => Some(Evaluation::Win { plies: plies.parse()? }),
                Some(("l", plies)) => Some(Evaluation::Loss { plies: plies.parse()? }),
                _ => Some(Evaluation::Estimate(note.parse()?)),
            })
        };
        let notes = notes.split(',').map(note).collect::<Result<Vec<_>>>()?;
        ensure!(notes.len() == game.history().len(), "expected a note for each move");
        Ok(NotedGame { game, notes })
    }
}

/// The part of a file that a killed writer had finished.
pub fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<NotedGame>> {
    let mut games = Vec::new();
    for path in paths {
        let name = path.display();
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        for (line, number) in whole_lines(&text).lines().zip(1..) {
            games.push(line.parse().with_context(|| format!("{name}, line {number}"))?);
        }
    }
    Ok(games)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_round_trips_and_a_cut_one_is_dropped() {
        let line = "renju\th8i9passj9\t-,-12,w7,l4";
        assert_eq!(line.parse::<NotedGame>().unwrap().to_string(), line);
        assert_eq!(whole_lines("a\nb\nc"), "a\nb\n");
        assert!("renju\th8i9\t-".parse::<NotedGame>().is_err());
    }
}
