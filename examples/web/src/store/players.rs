//! Players, and the secret by which each is known.

use rusqlite::OptionalExtension;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Db;
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(pub i64);

#[derive(Serialize)]
pub struct Player {
    pub name: String,
    pub xp: i64,
}

/// The value of a player's cookie. Only its hash is stored, so a copy of the file opens no account.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    pub fn random() -> Result<Token> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(anyhow::Error::msg)?;
        Ok(Token(bytes.iter().map(|byte| format!("{byte:02x}")).collect()))
    }

    fn hash(&self) -> [u8; 32] {
        Sha256::digest(&self.0).into()
    }
}

impl Db<'_> {
    pub fn add_player(&self, token: &Token) -> Result<PlayerId> {
        let sql = "INSERT INTO players (token_hash, name) VALUES (?, '')";
        self.execute(sql, [token.hash()])?;
        let player = PlayerId(self.connection.last_insert_rowid());
        self.rename(player, &format!("Player {}", player.0))?;
        Ok(player)
    }

    pub fn find_player(&self, token: &Token) -> Result<Option<PlayerId>> {
        let sql = "SELECT id FROM players WHERE token_hash = ?";
        Ok(self.one(sql, [token.hash()], |row| row.get(0).map(PlayerId)).optional()?)
    }

    pub fn player(&self, player: PlayerId) -> Result<Player> {
        let sql = "SELECT name, xp FROM players WHERE id = ?";
        Ok(self.one(sql, [player], |row| Ok(Player { name: row.get(0)?, xp: row.get(1)? }))?)
    }

    pub fn rename(&self, player: PlayerId, name: &str) -> Result<()> {
        self.execute("UPDATE players SET name = ? WHERE id = ?", (name, player))
    }
}
