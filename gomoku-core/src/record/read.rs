//! Tells a file's format by its content, and hands out its games one by one.

use alloc::{borrow::Cow, boxed::Box, vec::Vec};

use super::error::Fault;
use super::{Record, RecordError, Unsupported, pos, psq, sgf, text};
use crate::{Board, Game, MoveError, Point, Rule};

/// What the caller knows about a record that the record may not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    size: Option<u8>,
    rule: Option<Rule>,
}

impl ReadOptions {
    /// Takes size and rule from the record, or else 15 (20 for REC) and freestyle.
    pub const fn new() -> ReadOptions {
        ReadOptions { size: None, rule: None }
    }

    /// The size for a record that states none. One that states another is an error.
    #[must_use]
    pub const fn with_size(self, size: u8) -> ReadOptions {
        ReadOptions { size: Some(size), ..self }
    }

    /// The rule to judge by, even if the record names another.
    #[must_use]
    pub const fn with_rule(self, rule: Rule) -> ReadOptions {
        ReadOptions { rule: Some(rule), ..self }
    }

    /// The empty board for a record that states this width and height, or else has the `usual` size.
    pub(super) fn board(
        &self,
        stated: Option<(u32, u32)>,
        usual: u8,
    ) -> Result<Board, RecordError> {
        let Some((width, height)) = stated else {
            return Ok(Board::new(self.size.unwrap_or(usual))?);
        };
        let stated = u8::try_from(width).ok().filter(|_| width == height);
        let stated = stated.ok_or(Unsupported::Shape { width, height })?;
        match self.size {
            Some(given) if given != stated => Err(RecordError::SizeConflict { stated, given }),
            _ => Ok(Board::new(stated)?),
        }
    }

    pub(super) fn has_rule(&self) -> bool {
        self.rule.is_some()
    }

    /// The rule for a record that names this one.
    pub(super) fn rule(&self, named: Option<Rule>) -> Rule {
        self.rule.or(named).unwrap_or_default()
    }
}

/// Plays a recorded move, which may be a pass or the foul that lost the game.
pub(super) fn replay(game: &mut Game, point: Option<Point>) -> Result<(), MoveError> {
    match point {
        Some(point) => game.play_allowing_foul(point),
        None => game.pass(),
    }
}

impl Record {
    /// The first game in a file's bytes: a move list, PSQ, REC, SGF or JSON, told by content.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Record, RecordError> {
        Record::read_each(bytes, options)?.next().unwrap_or(Err(RecordError::NoGame))
    }

    /// Every game in a file's bytes, at least one; or the first error.
    pub fn read_all(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Record>, RecordError> {
        let mut records = Vec::new();
        for record in Record::read_each(bytes, options)? {
            if records.len() == Record::MAX_GAMES || records.try_reserve(1).is_err() {
                return Err(RecordError::TooManyGames);
            }
            records.push(record?);
        }
        if records.is_empty() { Err(RecordError::NoGame) } else { Ok(records) }
    }

    /// The games in a file's bytes, read one at a time.
    ///
    /// A game with an illegal move gives its error, and the next game is read. A break in the
    /// file's own structure gives an error and ends the games.
    pub fn read_each<'a>(
        bytes: &'a [u8],
        options: &ReadOptions,
    ) -> Result<Records<'a>, RecordError> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = text::decode(bytes)?;
        let (layout, at) = match detect(&text) {
            Some(found) => found,
            None => {
                refuse_foreign(bytes, &text, options)?;
                match pos::first_of_several(&text) {
                    Some(at) => (Layout::ListPerLine(pos::blank(&text, options)?.into()), at),
                    None => (Layout::OneList, 0),
                }
            }
        };
        Ok(Records { text, layout, options: *options, at, games: 0, counted: (0, 1) })
    }
}

#[derive(Clone, Debug)]
enum Layout {
    OneList,
    /// With the record that each line starts from.
    ListPerLine(Box<Record>),
    Psq,
    Rec,
    Sgf,
    Json {
        #[cfg(feature = "serde")]
        in_array: bool,
    },
}

/// The layout that the first telling line shows, and the byte to start reading at.
/// Move lists have no such line.
fn detect(text: &str) -> Option<(Layout, usize)> {
    for (at, line) in text::lines(text, 0) {
        if opens_json(&text[at..]) {
            return Some((
                Layout::Json {
                    #[cfg(feature = "serde")]
                    in_array: false,
                },
                at,
            ));
        } else if let Some(start) = sgf::find_game(text, at..at + line.len()) {
            return Some((Layout::Sgf, start));
        } else if psq::is_header(line) {
            return Some((Layout::Psq, at));
        } else if psq::opens_moves(text, at) {
            return Some((Layout::Rec, 0));
        }
    }
    None
}

fn opens_json(text: &str) -> bool {
    let object = text.strip_prefix('[').map_or(text, str::trim_start);
    object.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']))
        || text.starts_with("[[[")
}

/// Names what a file is, when it has no format's marks and is no move list either.
fn refuse_foreign(bytes: &[u8], text: &str, options: &ReadOptions) -> Result<(), RecordError> {
    let has_controls = text.chars().any(|c| c.is_ascii_control() && !text::is_blank(c));
    let is_counted = bytes.first().is_some_and(|&count| usize::from(count) + 1 == bytes.len());
    let is_garbled = || str::from_utf8(bytes).is_err() && pos::read(text, options).is_err();
    let start = text.trim_start_matches(text::is_blank);
    let opens = |mark: &&str| text::strip_prefix_ignoring_case(start, mark).is_some();
    if is_counted && (has_controls || is_garbled()) {
        Err(Unsupported::BinaryPos.into())
    } else if has_controls {
        Err(Unsupported::Binary.into())
    } else if ["<?xml", "<!doctype", "<html"].iter().any(opens) {
        Err(Unsupported::Markup.into())
    } else if start.is_empty() {
        Err(RecordError::NoGame)
    } else {
        Ok(())
    }
}

/// The games of a file, from [`Record::read_each`].
#[derive(Clone, Debug)]
pub struct Records<'a> {
    text: Cow<'a, str>,
    layout: Layout,
    options: ReadOptions,
    /// Where the next game starts. Each reader moves it on, to the end if it cannot go on.
    at: usize,
    games: usize,
    /// A byte and its line, so that many errors do not each count lines from the top.
    counted: (usize, usize),
}

impl Iterator for Records<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (text, at, options) = (&*self.text, &mut self.at, &self.options);
        // A record copied from a chat may end in a code fence.
        if text[*at..].chars().all(|c| text::is_blank(c) || c == '`') && self.games > 0 {
            return None;
        }
        let record = match &mut self.layout {
            Layout::OneList => {
                *at = text.len();
                pos::read(text, options)
            }
            Layout::ListPerLine(blank) => pos::read_line(text, at, blank)?,
            Layout::Psq => psq::read(text, at, options),
            Layout::Rec => {
                *at = text.len();
                psq::read_rec(text, options)
            }
            Layout::Sgf => sgf::read(text, at, options)?,
            #[cfg(feature = "serde")]
            Layout::Json { in_array } => super::json::read(text, at, in_array, options),
            #[cfg(not(feature = "serde"))]
            Layout::Json {} => {
                Err(Fault::new(core::mem::replace(at, text.len()), Unsupported::Json))
            }
        };
        self.games += 1;
        Some(record.map_err(|fault| {
            if let Layout::OneList = self.layout {
                return in_list(&self.text, fault);
            }
            let (from, line) = if self.counted.0 <= fault.at { self.counted } else { (0, 1) };
            let line = line + line_breaks(&self.text.as_bytes()[from..fault.at]);
            self.counted = (fault.at, line);
            RecordError::At { game: self.games, line, cause: Box::new(fault.error) }
        }))
    }
}

/// Gives a fault in a move list its line, if there is more than one to choose from.
pub(super) fn in_list(text: &str, fault: Fault) -> RecordError {
    if !text.trim_end().contains('\n') {
        return fault.error;
    }
    let line = 1 + line_breaks(&text.as_bytes()[..fault.at]);
    RecordError::At { game: 1, line, cause: Box::new(fault.error) }
}

fn line_breaks(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}
