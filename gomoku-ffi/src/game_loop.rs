//! Searches that go on between the frames of a game loop.

use crate::boundary::{hand_over_any, require};
use crate::engine::{GomokuEngine, lock, readings};
use crate::error::guard;
use crate::game::GomokuGame;
use crate::limits::{GomokuLimits, read_limits};
use crate::search_result::GomokuSearchResult;
use crate::status::GomokuStatus;

/// Starts a search of a copy of the game on a thread, and returns at once. Until
/// `gomoku_engine_poll` gives its result or it is cancelled, other searches give
/// `GOMOKU_ERROR_BUSY`. With no limit, a search at full strength may go on until it is cancelled.
/// Errors: those of a search, and `GOMOKU_ERROR_THREAD`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_engine_start(
    engine: *mut GomokuEngine,
    game: Option<&GomokuGame>,
    limits: *const GomokuLimits,
) -> GomokuStatus {
    guard(|| {
        require!(game);
        // SAFETY: the header's contracts for handles and option structs.
        let (mut engine, limits) = unsafe { (lock(engine)?, read_limits(limits, false)?) };
        Ok(engine.start(&game.0, limits)?)
    })
}

/// As `gomoku_engine_start`, but with no thread: the search moves only in `gomoku_engine_advance`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_engine_start_sliced(
    engine: *mut GomokuEngine,
    game: Option<&GomokuGame>,
    limits: *const GomokuLimits,
) -> GomokuStatus {
    guard(|| {
        require!(game);
        // SAFETY: the header's contracts for handles and option structs.
        let (mut engine, limits) = unsafe { (lock(engine)?, read_limits(limits, false)?) };
        Ok(engine.start_sliced(&game.0, limits)?)
    })
}

/// Gives NULL while the search goes on, and then its result, once. It never waits. Free the result
/// with `gomoku_search_result_free`. Errors: `GOMOKU_ERROR_IDLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_engine_poll(
    engine: *mut GomokuEngine,
    result: Option<&mut *mut GomokuSearchResult>,
) -> GomokuStatus {
    guard(|| {
        require!(result);
        // SAFETY: the header's contract for handles.
        hand_over_any(unsafe { lock(engine) }?.poll()?.map(GomokuSearchResult), result)
    })
}

/// Runs a sliced search for about `nodes` more nodes, then does as `gomoku_engine_poll`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_engine_advance(
    engine: *mut GomokuEngine,
    nodes: u64,
    result: Option<&mut *mut GomokuSearchResult>,
) -> GomokuStatus {
    guard(|| {
        require!(result);
        // SAFETY: the header's contract for handles.
        hand_over_any(unsafe { lock(engine) }?.advance(nodes)?.map(GomokuSearchResult), result)
    })
}

/// Gives the best that a started search has found so far, or NULL if there is nothing yet or no
/// search. Free the result with `gomoku_search_result_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_engine_progress(
    engine: *mut GomokuEngine,
    result: Option<&mut *mut GomokuSearchResult>,
) -> GomokuStatus {
    guard(|| {
        require!(result);
        // SAFETY: the header's contract for handles.
        hand_over_any(unsafe { lock(engine) }?.progress().map(GomokuSearchResult), result)
    })
}

/// Ends a started search and gives the best it found, or NULL if there was no search. Free that
/// with `gomoku_search_result_free`, or pass NULL for `result` to discard it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_engine_cancel(
    engine: *mut GomokuEngine,
    result: Option<&mut *mut GomokuSearchResult>,
) -> GomokuStatus {
    guard(|| {
        // SAFETY: the header's contract for handles.
        let best = unsafe { lock(engine) }?.cancel();
        result.map_or(Ok(()), |result| hand_over_any(best.map(GomokuSearchResult), result))
    })
}

/// Whether a search was started and has neither given its result nor been cancelled; false for
/// NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gomoku_engine_is_searching(engine: Option<&GomokuEngine>) -> bool {
    readings(engine).is_searching
}
