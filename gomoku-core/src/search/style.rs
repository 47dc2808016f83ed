//! The luck and the blind spots with which a search chooses.

use crate::game::hash::scramble;
use crate::pattern::Square;

/// How a search chooses, apart from how long it looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Style {
    /// Decides each move's luck.
    pub(crate) dice: u64,
    /// The most that luck adds to a move's value.
    pub(crate) noise: u32,
    /// Whether to look for wins by fours beyond the nominal depth.
    pub(crate) sees_fours: bool,
    /// Whether to block an open three rather than play a four that does not win.
    pub(crate) blocks_first: bool,
    /// Searches with different salts share nothing through the table.
    pub(crate) table_salt: u64,
    /// Whether other threads run the same search, and divide the moves with this one.
    pub(crate) is_shared: bool,
}

impl Style {
    /// Full strength, with no luck.
    pub(crate) const EXACT: Style = Style {
        dice: 0,
        noise: 0,
        sees_fours: true,
        blocks_first: false,
        table_salt: 0,
        is_shared: false,
    };

    pub(crate) fn luck(&self, square: Square) -> i32 {
        (scramble(self.dice ^ square.index() as u64) % (u64::from(self.noise) + 1)) as i32
    }
}
