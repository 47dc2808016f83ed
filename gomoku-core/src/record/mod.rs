//! Reading and writing games.

mod pos;

use crate::{BoardError, MoveError, ParsePointError};

/// Why a record cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The board's size is not supported.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// A move is not a point.
    #[error(transparent)]
    Point(#[from] ParsePointError),
    /// A move is illegal.
    #[error(transparent)]
    Move(#[from] MoveError),
}
