//! Swap2 and balanced openings.

use gomoku_core::{Point, Swap2Choice};

use crate::boundary::{hand_over, require};
use crate::engine::{GomokuEngine, lock};
use crate::error::guard;
use crate::game::GomokuGame;
use crate::limits::{GomokuLimits, read_limits};
use crate::status::GomokuStatus;
use crate::vocabulary::{self, GomokuPoint, GomokuRule, board_size, padded};

/// A `GOMOKU_SWAP2_*`: what a player does at a step of the Swap2 opening.
pub type GomokuSwap2Kind = i32;
/// Offers three stones: Black, White, Black.
pub const GOMOKU_SWAP2_OPEN: GomokuSwap2Kind = 0;
/// Takes Black, with no stone.
pub const GOMOKU_SWAP2_TAKE_BLACK: GomokuSwap2Kind = 1;
/// Takes White, and plays one stone.
pub const GOMOKU_SWAP2_PLAY_WHITE: GomokuSwap2Kind = 2;
/// Adds two stones, White then Black, and leaves the choice to the opponent.
pub const GOMOKU_SWAP2_ADD_TWO: GomokuSwap2Kind = 3;

/// A choice in the Swap2 opening.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GomokuSwap2Choice {
    /// What to do.
    pub kind: GomokuSwap2Kind,
    /// The number of stones to play.
    pub count: u32,
    /// Those stones in order, then {-1, -1}.
    pub points: [GomokuPoint; 3],
}

/// Makes the Swap2 choice in a game of 0, 3 or 5 stones. Errors: those of a search, and
/// `GOMOKU_ERROR_INVALID_ARGUMENT` for any other game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_engine_swap2(
    engine: *mut GomokuEngine,
    game: Option<&GomokuGame>,
    limits: *const GomokuLimits,
    choice: Option<&mut GomokuSwap2Choice>,
) -> GomokuStatus {
    guard(|| {
        require!(game, choice);
        // SAFETY: the header's contracts for handles and option structs.
        let (mut engine, limits) = unsafe { (lock(engine)?, read_limits(limits, false)?) };
        let chosen = engine.swap2(&game.0, limits)?;
        let (kind, stones): (_, &[Point]) = match &chosen {
            Swap2Choice::Open(stones) => (GOMOKU_SWAP2_OPEN, stones),
            Swap2Choice::TakeBlack => (GOMOKU_SWAP2_TAKE_BLACK, &[]),
            Swap2Choice::PlayWhite(stone) => (GOMOKU_SWAP2_PLAY_WHITE, std::slice::from_ref(stone)),
            Swap2Choice::AddTwo(stones) => (GOMOKU_SWAP2_ADD_TWO, stones),
        };
        *choice = GomokuSwap2Choice { kind, count: stones.len() as u32, points: padded(stones) };
        Ok(())
    })
}

/// Makes a game whose 1 to 16 first `stones`, drawn by the engine's seed, leave the sides about
/// even. Free it with `gomoku_game_free`. Errors: `GOMOKU_ERROR_BOARD_SIZE`, `GOMOKU_ERROR_BUSY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_engine_balanced_opening(
    engine: *mut GomokuEngine,
    size: i32,
    rule: GomokuRule,
    stones: usize,
    limits: *const GomokuLimits,
    game: Option<&mut *mut GomokuGame>,
) -> GomokuStatus {
    guard(|| {
        require!(game);
        // SAFETY: the header's contracts for handles and option structs.
        let (mut engine, limits) = unsafe { (lock(engine)?, read_limits(limits, false)?) };
        let (size, rule) = (board_size(size)?, vocabulary::rule(rule)?);
        hand_over(GomokuGame(engine.balanced_opening(size, rule, stones, limits)?), game)
    })
}
