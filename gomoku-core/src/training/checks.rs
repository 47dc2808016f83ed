//! The checks of arrays and batches that several calls share.

use super::error::{MAX_GAMES, MAX_THREADS, TrainingError};
use crate::{EngineError, Game};

/// The number of points on a board of this size.
pub(super) const fn area(size: u8) -> usize {
    size as usize * size as usize
}

pub(super) fn check_length<T>(array: &[T], expected: usize) -> Result<(), TrainingError> {
    match array.len() {
        found if found == expected => Ok(()),
        found => Err(TrainingError::Length { expected, found }),
    }
}

pub(super) fn check_count(count: usize) -> Result<(), TrainingError> {
    match count {
        1..=MAX_GAMES => Ok(()),
        _ => Err(TrainingError::Count(count)),
    }
}

pub(super) fn check_threads(threads: usize) -> Result<(), TrainingError> {
    match threads {
        1..=MAX_THREADS => Ok(()),
        _ => Err(TrainingError::Threads(threads)),
    }
}

pub(super) fn check_history(history: usize) -> Result<(), TrainingError> {
    match history {
        0..=Game::MAX_HISTORY => Ok(()),
        _ => Err(TrainingError::Setting { name: "history", expected: "from 0 to 8" }),
    }
}

/// Refuses the first game that has no point to play.
pub(super) fn check_searchable(games: &[Game]) -> Result<(), TrainingError> {
    let Some(game) = games.iter().position(|game| game.is_over() || game.must_pass()) else {
        return Ok(());
    };
    let error = if games[game].is_over() { EngineError::GameOver } else { EngineError::MustPass };
    Err(TrainingError::Search { game, error })
}

/// The number of points of games that are to share an array.
pub(super) fn common_area(games: &[Game]) -> Result<usize, TrainingError> {
    check_count(games.len())?;
    let first = games[0].size();
    match games.iter().position(|game| game.size() != first) {
        Some(game) => Err(TrainingError::MixedSizes { game, size: games[game].size(), first }),
        None => Ok(area(first)),
    }
}
