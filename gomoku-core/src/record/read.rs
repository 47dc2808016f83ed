//! Takes a file through the three stages, and hands out its games one by one.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use encoding_rs::UTF_8;

use super::build::build;
use super::decode::{self, Basis, Feed, PIECE, Window};
use super::draft::Step;
use super::error::{Fault, RecordError, Unsupported};
use super::formats::layout::{self, Layout};
use super::formats::{pos, renlib};
use super::model::Record;
use super::options::ReadOptions;
use super::text;
use super::tree::NodeId;
use super::warning::Warning;
use crate::{Game, MoveError, Point, Rule};

const GZIP: &[u8] = b"\x1F\x8B\x08";

impl Record {
    /// The first game in a file's bytes. The format and the encoding are told by content.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Record, RecordError> {
        Record::read_each(whole(bytes)?, options)?.next().unwrap_or(Err(RecordError::NoGame))
    }

    /// Every game in a file's bytes, at least one; or the first error.
    pub fn read_all(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Record>, RecordError> {
        let mut records = Vec::new();
        for record in Record::read_each(whole(bytes)?, options)? {
            if records.len() == Record::MAX_GAMES || records.try_reserve(1).is_err() {
                return Err(RecordError::TooManyGames);
            }
            records.push(record?);
        }
        if records.is_empty() { Err(RecordError::NoGame) } else { Ok(records) }
    }

    /// The games in a file's bytes, read one at a time. A bad game gives its error, and the next
    /// game is read.
    pub fn read_each<'a>(
        mut bytes: &'a [u8],
        options: &ReadOptions,
    ) -> Result<Records<'a>, RecordError> {
        #[cfg(feature = "std")]
        if bytes.starts_with(GZIP) {
            return Record::read_from(bytes, options);
        }
        let feed = move |buffer: &mut Vec<u8>, length: usize| {
            buffer
                .extend_from_slice(bytes.split_off(..length.min(bytes.len())).unwrap_or_default());
            Ok(())
        };
        Records::new(Box::new(feed), options)
    }

    /// As [`Record::read_each`], from a file or any other stream, of which only one game's text is
    /// held at a time. It needs no buffer around it.
    #[cfg(feature = "std")]
    pub fn read_from<'a>(
        mut stream: impl std::io::Read + Send + Sync + 'a,
        options: &ReadOptions,
    ) -> Result<Records<'a>, RecordError> {
        use std::io::{Cursor, Read};

        fn fill(stream: impl Read, buffer: &mut Vec<u8>, length: usize) -> Result<(), RecordError> {
            let filled = stream.take(length as u64).read_to_end(buffer);
            filled.map(drop).map_err(|error| RecordError::Io(alloc::format!("{error}")))
        }
        let mut magic = Vec::new();
        fill(&mut stream, &mut magic, GZIP.len())?;
        let is_gzip = magic == GZIP;
        let mut stream: Box<dyn Read + Send + Sync> = Box::new(Cursor::new(magic).chain(stream));
        if is_gzip {
            stream = Box::new(flate2::read::MultiGzDecoder::new(stream));
        }
        Records::new(Box::new(move |buffer, length| fill(&mut stream, buffer, length)), options)
    }
}

fn whole(bytes: &[u8]) -> Result<&[u8], RecordError> {
    if bytes.len() > Record::MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(bytes) }
}

impl Game {
    /// The game that a move list plays from an empty board. A forbidden move ends it.
    ///
    /// The list may be `h8i9j10`, or have either case, separators, move numbers and a result.
    ///
    /// ```
    /// use gomoku_core::{Game, Rule};
    ///
    /// let game = Game::from_moves("1. H8 I9  2. J10", 15, Rule::Renju)?;
    /// assert_eq!(game.move_list(), "h8i9j10");
    /// # Ok::<(), gomoku_core::RecordError>(())
    /// ```
    pub fn from_moves(moves: &str, size: u8, rule: Rule) -> Result<Game, RecordError> {
        Game::from_moves_with_connect(moves, size, rule, Game::DEFAULT_CONNECT)
    }

    /// As [`Game::from_moves`], with a line length as in [`Game::with_connect`].
    pub fn from_moves_with_connect(
        moves: &str,
        size: u8,
        rule: Rule,
        connect: u8,
    ) -> Result<Game, RecordError> {
        whole(moves.as_bytes())?;
        let text = text::unify_line_ends(moves);
        let options = ReadOptions::new().with_size(size).with_rule(rule).with_connect(connect);
        let record = pos::read(&text).and_then(|draft| build(draft, &options));
        let record = record.map_err(|fault| {
            let line = 1 + text::line_breaks(&text[..fault.at]);
            if is_one_line(&text) { fault.error } else { fault.error.placed(1, line) }
        })?;
        // A game has no place for a warning, nor for the moves after a foul.
        match record.beyond_end() {
            Some(_) => Err(MoveError::GameOver { number: record.game.history().len() + 1 }.into()),
            None => Ok(record.game),
        }
    }
}

impl Point {
    /// The points of a list as [`Game::from_moves`] takes it, with `None` for a pass. No board or
    /// rule judges them, so the list may go on from any position.
    pub fn parse_moves(moves: &str) -> Result<Vec<Option<Point>>, RecordError> {
        whole(moves.as_bytes())?;
        let tree = pos::read(&text::unify_line_ends(moves)).map_err(|fault| fault.error)?.tree;
        let played = tree.first_line(NodeId::ROOT).filter_map(|id| tree.played(id));
        Ok(played.map(|it| it.point()).collect())
    }
}

fn is_one_line(text: &str) -> bool {
    !text.trim_end().contains('\n')
}

/// The games of a file, from [`Record::read_each`].
pub struct Records<'a> {
    source: Source<'a>,
    options: ReadOptions,
    games: usize,
}

#[allow(clippy::large_enum_variant, reason = "there is one for a file")]
enum Source<'a> {
    Text(Window<'a>, Layout),
    Library(Vec<u8>),
    Spent,
}

impl<'a> Records<'a> {
    fn new(mut feed: Feed<'a>, options: &ReadOptions) -> Result<Records<'a>, RecordError> {
        let mut head = Vec::new();
        feed(&mut head, PIECE)?;
        let source = if head.starts_with(renlib::MAGIC) {
            let rest = Record::MAX_BYTES + 1 - head.len();
            feed(&mut head, rest)?;
            whole(&head)?;
            Source::Library(head)
        } else if head.starts_with(b"PK\x03\x04") || head.starts_with(GZIP) {
            return Err(Unsupported::Archive.into());
        } else {
            let (claim, foreign) = (layout::claim(&head), layout::binary_kind(&head));
            let mut window = Window::new(head, feed, options.encoding, claim)?;
            while window.text().chars().all(text::is_blank) {
                if window.is_last() {
                    return Err(RecordError::NoGame);
                }
                whole(window.text().as_bytes())?;
                window.grow(Record::MAX_BYTES)?;
            }
            let (layout, start) = Layout::of(window.text(), foreign)?;
            window.consume(start);
            Source::Text(window, layout)
        };
        Ok(Records { source, options: *options, games: 0 })
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.games += 1;
        let (record, goes_on) = match &mut self.source {
            Source::Text(window, layout) => next_game(window, layout, &self.options, self.games),
            Source::Library(bytes) => (Some(library(bytes, &self.options)), false),
            Source::Spent => (None, false),
        };
        if !goes_on {
            self.source = Source::Spent;
        }
        record
    }
}

impl fmt::Debug for Records<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").field("options", &self.options).finish_non_exhaustive()
    }
}

fn library(bytes: &[u8], options: &ReadOptions) -> Result<Record, RecordError> {
    let sample = renlib::text_sample(bytes, PIECE);
    let given = options.encoding.map(|given| (given, Basis::Caller));
    let (encoding, basis) = given.unwrap_or_else(|| decode::choose(&sample, None));
    let (draft, has_invalid) = renlib::read(bytes, encoding)?;
    let mut record = build(draft, options).map_err(|fault| fault.error)?;
    if basis == Basis::Guess && encoding != UTF_8 {
        record.warnings.push(Warning::GuessedEncoding(encoding.name()));
    }
    record.warnings.extend(has_invalid.then(|| Warning::InvalidText(encoding.name())));
    Ok(record)
}

/// Game number `game`, if there is one, and whether others may follow.
fn next_game(
    window: &mut Window<'_>,
    layout: &mut Layout,
    options: &ReadOptions,
    game: usize,
) -> (Option<Result<Record, RecordError>>, bool) {
    let (length, draft) = loop {
        if game > 1 && window.is_last() && text::is_spent(window.text()) && !layout.is_open() {
            return (None, false);
        }
        let doubted = window.encoding().filter(|&(it, by)| it != UTF_8 && is_open_to_doubt(by));
        match layout.next(window.text(), window.is_last(), options, doubted.map(|it| it.0.name())) {
            Step::Game(length, draft) => break (Some(length), draft),
            Step::Stop(fault) => break (None, Err(fault)),
            Step::End => return (None, false),
            Step::More => {
                let (limit, too_large) = layout.limit();
                let grown =
                    if window.text().len() > limit { Err(too_large) } else { window.grow(limit) };
                if let Err(error) = grown {
                    return (Some(Err(error)), false);
                }
            }
        }
    };
    let record = draft.and_then(|draft| build(draft, options));
    let record = check_encoding(window, length.unwrap_or(0), record).map_err(|fault| {
        let text = window.text();
        if game == 1 && matches!(layout, Layout::Lists(_)) && is_one_line(text) {
            return fault.error;
        }
        let above = &text.as_bytes()[..fault.at.min(text.len())];
        fault.error.placed(game, window.line + above.iter().filter(|&&it| it == b'\n').count())
    });
    window.consume(length.unwrap_or(0));
    (Some(record), length.is_some())
}

fn is_open_to_doubt(basis: Basis) -> bool {
    matches!(basis, Basis::Claim | Basis::Guess)
}

/// Owns up to what the decoding did to the game in the first `length` bytes of the window.
fn check_encoding(
    window: &Window<'_>,
    length: usize,
    mut record: Result<Record, Fault>,
) -> Result<Record, Fault> {
    let Some((encoding, basis)) = window.encoding() else { return record };
    let warning = match window.first_invalid().filter(|&at| at < length) {
        Some(_) if basis == Basis::Caller => Warning::InvalidText(encoding.name()),
        Some(at) => return Err(Fault::new(at, RecordError::Encoding(encoding.name()))),
        None if basis != Basis::Guess || encoding == UTF_8 => return record,
        None if window.text()[..length].is_ascii() => return record,
        None => Warning::GuessedEncoding(encoding.name()),
    };
    record.iter_mut().for_each(|record| record.warnings.push(warning.clone()));
    record
}
