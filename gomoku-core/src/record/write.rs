//! Writes records as text, and tells what a format leaves out.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::{fmt, slice};

use super::read::replay;
use super::{Format, Record, WriteError, psq, sgf};
use crate::{Board, Color, Game, Rule};

/// Something in a record, or in the file it came from, that writing does not keep.
///
/// It displays as a noun phrase, to follow a word such as "drops".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// A size other than 15, which must be given again when reading.
    Size,
    /// A rule other than freestyle, which must be given again when reading.
    Rule,
    /// The difference between setup stones and moves: the stones are written as opening moves.
    Setup,
    /// PSQ has no pass. It is written as `0,0`, which this library reads but others may not.
    Passes,
    /// The players' names.
    Names,
    /// The stated result.
    Result,
    /// The comments.
    Comments,
    /// The side variations of the SGF file that was read. No format keeps them.
    Variations,
    /// The thinking times of the file that was read. No format keeps them.
    Times,
    /// Anything else in the file that was read, such as its event, date or labels.
    Details,
}

impl Loss {
    /// The variant's name in lower case, for programs.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Loss::Size => ("size", "the board size"),
            Loss::Rule => ("rule", "the rule"),
            Loss::Setup => ("setup", "the setup (its stones become opening moves)"),
            Loss::Passes => ("passes", "passes for other programs (they are written as 0,0)"),
            Loss::Names => ("names", "the players' names"),
            Loss::Result => ("result", "the stated result"),
            Loss::Comments => ("comments", "the comments"),
            Loss::Variations => ("variations", "the side variations"),
            Loss::Times => ("times", "the thinking times"),
            Loss::Details => ("details", "other details (such as event, date or labels)"),
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().1)
    }
}

impl Record {
    /// The text of a file that holds this record. [`Record::losses`] tells what is left out.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        Record::write_all(slice::from_ref(self), format)
    }

    /// The text of one file that holds all the records. PSQ takes only one.
    pub fn write_all(records: &[Record], format: Format) -> Result<String, WriteError> {
        match (format, records) {
            (_, []) => Err(WriteError::NoGame),
            (Format::Pos, _) => move_lists(records),
            (Format::Psq, [record]) => Ok(psq::write(record, &*as_moves(&record.game, format)?)),
            (Format::Psq, _) => Err(WriteError::SeveralGames(format)),
            (Format::Sgf, _) => Ok(records.iter().map(sgf::write).collect()),
            #[cfg(feature = "serde")]
            (Format::Json, _) => Ok(super::json::write(records)),
            #[cfg(not(feature = "serde"))]
            (Format::Json, _) => Err(WriteError::Json),
        }
    }

    /// What writing in `format` would not keep, in order. If nothing, it reads back the same.
    pub fn losses(&self, format: Format) -> Vec<Loss> {
        let (game, is_list, is_psq) = (&self.game, format == Format::Pos, format == Format::Psq);
        let is_bare = is_list || is_psq;
        let has_names = self.black_name.is_some() || self.white_name.is_some();
        [
            (Loss::Size, is_list && game.size() != Board::DEFAULT_SIZE),
            (Loss::Rule, is_bare && game.rule() != Rule::Freestyle),
            (Loss::Setup, is_bare && is_set_up(game)),
            (Loss::Passes, is_psq && game.history().iter().any(|it| it.point().is_none())),
            (Loss::Names, has_names && (is_list || is_psq && psq::names(self).is_none())),
            (Loss::Result, is_bare && self.stated_result.is_some()),
            (Loss::Comments, is_bare && !self.comments.is_empty()),
            (Loss::Variations, self.skipped.variations),
            (Loss::Times, self.skipped.times),
            (Loss::Details, self.skipped.details),
        ]
        .into_iter()
        .filter_map(|(loss, is_lost)| is_lost.then_some(loss))
        .collect()
    }
}

/// Whether the game starts in any way but with Black to move on an empty board.
pub(super) fn is_set_up(game: &Game) -> bool {
    game.first_to_move() == Color::White || game.setup().stone_count() > 0
}

fn move_lists(records: &[Record]) -> Result<String, WriteError> {
    let mut text = String::new();
    for (index, record) in records.iter().enumerate() {
        let game = as_moves(&record.game, Format::Pos)?;
        match game.history().len() {
            0 | 1 if records.len() > 1 => return Err(WriteError::TooShort(index + 1)),
            0 => text.push('-'),
            _ => text.push_str(&game.move_list()),
        }
        text.push('\n');
    }
    Ok(text)
}

/// The game with its setup stones played as moves, for a format that has nothing else.
fn as_moves(game: &Game, format: Format) -> Result<Cow<'_, Game>, WriteError> {
    if !is_set_up(game) {
        return Ok(Cow::Borrowed(game));
    }
    let replayed = || {
        let setup = game.setup();
        let mut stones = Color::ALL.map(|color| setup.stones(color).collect::<Vec<_>>());
        let mut plain = Game::with_rule(game.size(), game.rule()).ok()?;
        for _ in 0..setup.stone_count() {
            // The order is free, so put off a stone that would end the game early.
            let own = &mut stones[plain.to_move() as usize];
            let is_quiet = |&point: &_| {
                let mut trial = plain.clone();
                trial.play(point).is_ok() && !trial.is_over()
            };
            let index = own.iter().position(is_quiet).unwrap_or(0);
            plain.play((index < own.len()).then(|| own.remove(index))?).ok()?;
        }
        game.history().iter().try_for_each(|it| replay(&mut plain, it.point())).ok()?;
        (plain.to_move() == game.to_move() && plain.status() == game.status()).then_some(plain)
    };
    replayed().map(Cow::Owned).ok_or(WriteError::Setup(format))
}
