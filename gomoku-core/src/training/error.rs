//! Why an array, an action or a batch is refused.

use crate::{BoardError, EngineError, MoveError, Point, SetupError};

pub(super) const MAX_GAMES: usize = 1 << 20;
pub(super) const MAX_THREADS: usize = 1024;

/// Why an array, an action or a batch is refused. Games in a batch are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TrainingError {
    /// An array is too long or too short.
    #[error("the array holds {found} values where {expected} are needed")]
    Length {
        /// The number of values needed.
        expected: usize,
        /// The number of values in the array.
        found: usize,
    },
    /// A board array holds something other than 1, -1 and 0.
    #[error("the array holds {value} at {point}: expected 1 for Black, -1 for White or 0")]
    Value {
        /// Where the value stands.
        point: Point,
        /// The value.
        value: i64,
    },
    /// No side to move was given, and the stones do not tell.
    #[error("{black} black and {white} white stones do not tell whose turn it is: name the side")]
    UnknownTurn {
        /// The number of black stones.
        black: usize,
        /// The number of white stones.
        white: usize,
    },
    /// The number of games asked for, which is 0 or too many.
    #[error("a batch holds 1 to {MAX_GAMES} games, not {0}")]
    Count(usize),
    /// The game that the others are to start from has ended.
    #[error("the starting game is already over")]
    StartIsOver,
    /// An action is not the flat index of any point.
    #[error("game {game}: action {action} is off the {size}x{size} board")]
    Action {
        /// The game that it was meant for.
        game: usize,
        /// The action.
        action: i128,
        /// The board's size.
        size: u8,
    },
    /// An action is an illegal move.
    #[error("game {game}: {error}")]
    Move {
        /// The game that it was meant for.
        game: usize,
        /// Why it is illegal.
        error: MoveError,
    },
    /// The number of threads asked for, which is out of range.
    #[error("cannot run {0} threads: a batch takes 1 to {MAX_THREADS}")]
    Threads(usize),
    /// A batch has neither a level nor a limit for each search. Its stop handle is no such limit.
    #[error("no search of this batch would end: set a level, or limit nodes, depth or time")]
    NoLimit,
    /// A setting is out of range.
    #[error("{name} must be {expected}")]
    Setting {
        /// Which setting.
        name: &'static str,
        /// What it may be.
        expected: &'static str,
    },
    /// Games that are to share an array differ in size.
    #[error("game {game} is {size}x{size} and game 0 is {first}x{first}: a batch has one size")]
    MixedSizes {
        /// The first game that differs.
        game: usize,
        /// Its size.
        size: u8,
        /// The size of game 0.
        first: u8,
    },
    /// The memory limit has no room for one search of every game.
    #[error(
        "the trees need {needed} bytes and the limit is {memory}: \
         raise the memory, or take fewer games or simulations"
    )]
    TreeMemory {
        /// The least limit that would do.
        needed: u128,
        /// The limit.
        memory: usize,
    },
    /// The network's answers came when no leaves were waiting for them.
    #[error("no leaves are waiting: ask for leaves before each backup")]
    NoLeaves,
    /// One of a leaf's logits is NaN or +∞.
    #[error("leaf {leaf}: a logit is NaN or +inf")]
    Logit {
        /// Which leaf, counted from 0.
        leaf: usize,
    },
    /// A leaf's value is NaN or out of range.
    #[error("leaf {leaf}: the value is NaN or outside -1 to 1")]
    LeafValue {
        /// Which leaf, counted from 0.
        leaf: usize,
    },
    /// A game cannot be searched.
    #[error("game {game}: {error}")]
    Search {
        /// Which game.
        game: usize,
        /// Why not.
        error: EngineError,
    },
    /// An engine cannot be made with the batch's settings.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// The board's size is not supported.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The position is impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
}
