//! Turns a GAME argument into games: a move list, a record file, or `-` for standard input.

use std::ffi::OsStr;
use std::io::{self, BufRead, Read};
use std::iter;
use std::path::{self, Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku_core::{ReadOptions, Record, RecordError, Records};

use crate::options::Options;
use crate::{files, words};

const MAX_LINE: u64 = 1 << 20;

/// One game of a GAME argument, or why it cannot be read.
pub struct Entry {
    /// The file, game or line; `None` for a move list on the command line.
    pub place: Option<String>,
    /// Whether it comes from a file that holds other games too.
    pub has_siblings: bool,
    pub record: Result<Record>,
}

type Entries<'a> = Box<dyn Iterator<Item = Entry> + 'a>;

/// A GAME argument. It holds a file's bytes while the games are read from them, one at a time.
pub struct Source<'a> {
    argument: &'a OsStr,
    options: &'a Options,
    bytes: Vec<u8>,
}

impl Entry {
    fn alone(place: Option<String>, record: Result<Record>) -> Entries<'static> {
        Box::new(iter::once(Entry { place, has_siblings: false, record }))
    }

    /// Passes the game to `work`. An error in reading or in the work names the game's place.
    pub fn then<T>(self, work: impl FnOnce(Record) -> Result<T>) -> Result<T> {
        let done = self.record.and_then(work);
        match self.place {
            Some(place) => done.context(place),
            None => done,
        }
    }

    pub fn into_record(self) -> Result<Record> {
        self.then(Ok)
    }
}

impl<'a> Source<'a> {
    pub fn new(argument: &'a OsStr, options: &'a Options) -> Source<'a> {
        Source { argument, options, bytes: Vec::new() }
    }

    /// The games in order, or only the one that `--game` picks.
    pub fn games(&mut self) -> Entries<'_> {
        let Some(wanted) = self.options.game_number else { return self.all_games() };
        let name = file(self.argument).map(|path| path.display().to_string());
        match (1..=wanted.get()).zip(self.all_games()).last() {
            // A file that breaks off early says why, whichever game was asked for.
            Some((number, entry)) if number == wanted.get() || entry.record.is_err() => {
                Box::new(iter::once(entry))
            }
            last => {
                let count = words::count(last.map_or(0, |(number, _)| number), "game");
                Entry::alone(name, Err(anyhow!("no game {wanted} among {count}")))
            }
        }
    }

    fn all_games(&mut self) -> Entries<'_> {
        let reading = self.options.read_options();
        let (name, bytes) = match file(self.argument) {
            Some(path) => (path.display().to_string(), files::read(path)),
            None if self.argument != "-" => {
                return Entry::alone(None, typed(self.argument, &reading));
            }
            // UTF-16 cannot be cut into lines before it is decoded.
            None if input_is_utf_16() => ("standard input".into(), files::read_to_end(io::stdin())),
            None => return input_lines(reading),
        };
        let records = bytes.and_then(|bytes| {
            self.bytes = bytes;
            Ok(Record::read_each(&self.bytes, &reading)?)
        });
        match records {
            Ok(records) => collection(name, records),
            Err(error) => Entry::alone(Some(name), Err(error)),
        }
    }
}

/// The file that an argument names: one that exists, or a name that no move list could be.
pub fn file(argument: &OsStr) -> Option<&Path> {
    let path = Path::new(argument);
    let has_extension = path.extension().and_then(OsStr::to_str).is_some_and(|extension| {
        (2..=4).contains(&extension.len())
            && extension != "pass"
            && extension.chars().all(char::is_alphabetic)
    });
    // The one slash that a move list needs is in a drawn result.
    let has_directory = argument.to_string_lossy().replace("1/2", "").contains(path::is_separator);
    (argument != "-" && (has_extension || has_directory || path.exists())).then_some(path)
}

fn typed(argument: &OsStr, reading: &ReadOptions) -> Result<Record> {
    let text = argument.as_encoded_bytes();
    let record = move_list(text, reading);
    // What does not even start like a move was more likely meant as a file.
    if text.iter().take(2).any(u8::is_ascii_digit) {
        return record;
    }
    record.with_context(|| format!("{}: no such file, and not a move list", argument.display()))
}

/// The game of one list. Unlike a file, a list may be empty.
fn move_list(text: &[u8], reading: &ReadOptions) -> Result<Record> {
    match Record::read(text, reading) {
        Err(RecordError::NoGame) => Ok(Record::read(b"-", reading)?),
        record => Ok(record?),
    }
}

fn collection(name: String, records: Records<'_>) -> Entries<'_> {
    let mut records = records.peekable();
    let Some(first) = records.next() else {
        return Entry::alone(Some(name), Err(RecordError::NoGame.into()));
    };
    let has_siblings = records.peek().is_some();
    Box::new((1_u64..).zip(iter::once(first).chain(records)).map(move |(number, record)| {
        // The reader's own errors already say which game they are in.
        let is_numbered = has_siblings && record.is_ok();
        let place = if is_numbered { format!("{name}, game {number}") } else { name.clone() };
        Entry { place: Some(place), has_siblings, record: record.map_err(Into::into) }
    }))
}

fn input_is_utf_16() -> bool {
    matches!(io::stdin().lock().fill_buf(), Ok([0xff, 0xfe, ..] | [0xfe, 0xff, ..]))
}

/// A game for each line of standard input, read only when the one before it has been answered.
fn input_lines(reading: ReadOptions) -> Entries<'static> {
    let mut can_go_on = true;
    Box::new((1_u64..).map_while(move |number| {
        let line = can_go_on.then(read_line)?.transpose()?;
        // After a line that is too long the batch goes on, but not after the stream has failed.
        can_go_on = !line.as_ref().is_err_and(|error| error.is::<io::Error>());
        let record = line.and_then(|line| move_list(&line, &reading));
        Some(Entry { place: Some(format!("line {number}")), has_siblings: false, record })
    }))
}

/// The next line of standard input; `None` at its end.
pub fn read_line() -> Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let mut stdin = io::stdin().lock();
    let length = stdin.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == MAX_LINE && !line.ends_with(b"\n") {
        let skipped = stdin.take(files::MAX_BYTES).skip_until(b'\n')?;
        let reason = "the line is longer than the limit of 1 MiB";
        // A line with no end in sight counts as a failure of the stream.
        ensure!((skipped as u64) < files::MAX_BYTES, io::Error::other(reason));
        bail!(reason);
    }
    Ok((length > 0).then_some(line))
}
