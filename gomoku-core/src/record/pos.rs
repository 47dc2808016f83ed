//! Move lists such as `h8i9j10`.

use alloc::string::{String, ToString};

use super::RecordError;
use crate::{Game, Rule};

impl Game {
    /// The game that a move list such as `h8i9j10` plays from an empty board.
    pub fn from_moves(moves: &str, size: u8, rule: Rule) -> Result<Game, RecordError> {
        let mut game = Game::with_rule(size, rule)?;
        for mut rest in moves.split([' ', ',', '-', '_']) {
            while !rest.is_empty() {
                if let Some(after) = rest.strip_prefix("pass") {
                    game.pass()?;
                    rest = after;
                    continue;
                }
                let next = rest.char_indices().skip(1).find(|(_, c)| !c.is_ascii_digit());
                let (name, after) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
                game.play_allowing_foul(name.parse()?)?;
                rest = after;
            }
        }
        Ok(game)
    }

    /// The moves as a list such as `h8i9j10`, without the setup stones. A pass is `pass`.
    pub fn move_list(&self) -> String {
        self.history().iter().map(ToString::to_string).collect()
    }
}
