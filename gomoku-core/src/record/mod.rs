//! Reading and writing games, with what their players noted about them.

mod error;
mod format;
#[cfg(feature = "serde")]
mod json;
mod pos;
mod psq;
mod read;
mod result;
mod rule_name;
#[cfg(feature = "serde")]
mod serial;
mod sgf;
mod text;
mod write;

use alloc::collections::BTreeMap;
use alloc::string::String;

pub use error::{RecordError, Unsupported, WriteError};
pub use format::{Format, ParseFormatError};
pub use read::{ReadOptions, Records};
pub use result::{ParseResultError, StatedResult};
pub use write::Loss;

use crate::Game;

#[cfg(all(doctest, feature = "serde"))]
#[doc = include_str!("../../../docs/records.md")]
struct Manual;

/// A game with its players' names, its stated result and its comments.
///
/// Names and comments are any text. Their line breaks are kept as `\n`, and blank text is none.
///
/// ```
/// use gomoku_core::{Format, ReadOptions, Record, Rule};
///
/// let file = b"(;GM[4]SZ[15]RU[Renju]PB[Ada]RE[B+R];B[hh];W[ig]C[the indirect opening])";
/// let record = Record::read(file, &ReadOptions::new())?;
/// assert_eq!(record.game().rule(), Rule::Renju);
/// assert_eq!(record.black_name(), Some("Ada"));
/// assert_eq!(record.comment(2), Some("the indirect opening"));
/// assert_eq!(record.write(Format::Pos)?, "h8i9\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Record {
    game: Game,
    black_name: Option<String>,
    white_name: Option<String>,
    stated_result: Option<StatedResult>,
    comments: BTreeMap<usize, String>,
    skipped: Skipped,
}

/// What a reader passed over, so that [`Record::losses`] can own up to it.
#[derive(Clone, Copy, Debug, Default)]
struct Skipped {
    variations: bool,
    times: bool,
    details: bool,
}

impl Record {
    /// The largest file that is read: 256 MiB.
    pub const MAX_BYTES: usize = 256 << 20;
    /// The deepest nesting that is read: 2,000 levels.
    pub const MAX_DEPTH: usize = 2_000;
    /// The most games that [`Record::read_all`] holds at once. [`Record::read_each`] has no limit.
    pub const MAX_GAMES: usize = 5_000_000;

    /// A record of `game` with no names, stated result or comments.
    pub fn new(game: Game) -> Record {
        Record {
            game,
            black_name: None,
            white_name: None,
            stated_result: None,
            comments: BTreeMap::new(),
            skipped: Skipped::default(),
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Replaces the game, as when it has been played on, and keeps the rest. It is refused if a
    /// comment is on a move that `game` lacks.
    pub fn set_game(&mut self, game: Game) -> Result<(), RecordError> {
        let moves = game.history().len();
        if let Some((&number, _)) = self.comments.range(moves + 1..).next() {
            return Err(RecordError::NoSuchMove { number, moves });
        }
        self.game = game;
        Ok(())
    }

    /// The game, without the rest.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Who played Black.
    pub fn black_name(&self) -> Option<&str> {
        self.black_name.as_deref()
    }

    /// Names Black's player. A blank name removes it.
    pub fn set_black_name(&mut self, name: &str) {
        self.black_name = note(name);
    }

    /// Who played White.
    pub fn white_name(&self) -> Option<&str> {
        self.white_name.as_deref()
    }

    /// Names White's player. A blank name removes it.
    pub fn set_white_name(&mut self, name: &str) {
        self.white_name = note(name);
    }

    /// The result that the record states. It may differ from [`Game::status`], which is the
    /// board's, because games also end by resignation and on time.
    pub fn stated_result(&self) -> Option<StatedResult> {
        self.stated_result
    }

    /// States a result, or none.
    pub fn set_stated_result(&mut self, result: Option<StatedResult>) {
        self.stated_result = result;
    }

    /// The comment on a move, counted from 1. Number 0 is the comment on the game as a whole.
    pub fn comment(&self, move_number: usize) -> Option<&str> {
        self.comments.get(&move_number).map(String::as_str)
    }

    /// Every comment with its move's number, in order.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments.iter().map(|(&number, text)| (number, text.as_str()))
    }

    /// Sets the [comment](Record::comment) on a move of the game. Blank text removes it.
    pub fn set_comment(&mut self, move_number: usize, text: &str) -> Result<(), RecordError> {
        let moves = self.game.history().len();
        if move_number > moves {
            return Err(RecordError::NoSuchMove { number: move_number, moves });
        }
        match note(text) {
            Some(text) => self.comments.insert(move_number, text),
            None => self.comments.remove(&move_number),
        };
        Ok(())
    }

    /// Adds a line to the comment on a move that has been played.
    fn add_comment(&mut self, move_number: usize, text: &str) {
        let Some(text) = note(text) else { return };
        let comment = self.comments.entry(move_number).or_default();
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(&text);
    }
}

/// A name or comment as it is kept.
fn note(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text::unify_line_ends(text.into()).into_owned())
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        Record::new(game)
    }
}

/// Records are equal when their games, names, stated results and comments are.
impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        self.game == other.game
            && self.black_name == other.black_name
            && self.white_name == other.white_name
            && self.stated_result == other.stated_result
            && self.comments == other.comments
    }
}

impl Eq for Record {}
