//! The weekly standings. They are kept in ranked order, so reading them never touches the games.

use rusqlite::OptionalExtension;
use serde::Serialize;

use super::{Db, PlayerId};
use crate::error::Result;
use crate::table::{Opponent, Table};
use crate::week;

const TOP: usize = 10;
/// Finding a rank takes time in proportion to it, so lower ones are left unnumbered.
const LOWEST_RANK: u32 = 1000;

/// A row of the ranking.
#[derive(Serialize)]
pub struct Standing {
    rank: Option<usize>,
    name: String,
    level: Option<u8>,
    best: u32,
    xp: i64,
    you: bool,
}

impl Db<'_> {
    /// This week's top players, and after them the viewer if they are lower down.
    pub fn ranking(&self, opponent: Opponent, viewer: Option<PlayerId>) -> Result<Vec<Standing>> {
        let week = week::start(self.now);
        let order = self.all(
            "SELECT player FROM standings WHERE week = ? AND mode = ?
             ORDER BY best DESC, xp DESC, finish LIMIT ?",
            (week, opponent, LOWEST_RANK),
            |row| row.get(0).map(PlayerId),
        )?;
        let top = &order[..order.len().min(TOP)];
        let mut standings = Vec::new();
        for player in top.iter().copied().chain(viewer.filter(|viewer| !top.contains(viewer))) {
            let standing = self.one(
                "SELECT name, level, best, standings.xp FROM standings JOIN players ON id = player
                 WHERE player = ? AND week = ? AND mode = ?",
                (player, week, opponent),
                |row| {
                    Ok(Standing {
                        rank: order.iter().position(|&other| other == player).map(|at| at + 1),
                        name: row.get(0)?,
                        level: row.get(1)?,
                        best: row.get(2)?,
                        xp: row.get(3)?,
                        you: Some(player) == viewer,
                    })
                },
            );
            standings.extend(standing.optional()?);
        }
        Ok(standings)
    }

    pub(super) fn add_to_standing(
        &self,
        player: PlayerId,
        table: &Table,
        score: u32,
        xp: u32,
        finish: i64,
    ) -> Result<()> {
        let level = (table.opponent == Opponent::Computer).then_some(table.lowest_level);
        self.execute(
            "INSERT INTO standings (week, mode, player, best, level, xp, finish)
             VALUES (?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET
                 level = iif((excluded.best, excluded.level) > (best, level), excluded.level, level),
                 best = max(best, excluded.best),
                 xp = xp + excluded.xp,
                 finish = excluded.finish",
            (week::start(self.now), table.opponent, player, score, level, xp, finish),
        )
    }
}
