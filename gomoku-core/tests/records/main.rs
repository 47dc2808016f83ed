//! Records: each reader with its quirks, encodings, limits, writing and serde.

#[path = "../common/mod.rs"]
mod common;
mod encodings;
#[cfg(feature = "serde")]
mod json;
mod limits;
mod move_lists;
mod psq;
mod sgf;
mod writing;

use gomoku_core::{Format, Loss, ReadOptions, Record};

#[track_caller]
fn read(file: impl AsRef<[u8]>) -> Record {
    Record::read(file.as_ref(), &ReadOptions::new()).unwrap()
}

/// The move list of each game in a file.
#[track_caller]
fn games(file: impl AsRef<[u8]>) -> Vec<String> {
    let records = Record::read_all(file.as_ref(), &ReadOptions::new());
    let records = records.unwrap_or_else(|e| panic!("{}: {e}", file.as_ref().escape_ascii()));
    records.iter().map(|record| record.game().move_list()).collect()
}

/// Checks that a file is refused with a message that starts so.
#[track_caller]
fn refused(file: impl AsRef<[u8]>, start: &str) {
    let shown = file.as_ref()[..file.as_ref().len().min(200)].escape_ascii().to_string();
    let error = Record::read_all(file.as_ref(), &ReadOptions::new()).expect_err(&shown).to_string();
    assert!(error.starts_with(start), "{shown}: {error}");
}

fn names(record: &Record) -> (&str, &str) {
    (record.black_name().unwrap_or("-"), record.white_name().unwrap_or("-"))
}

fn result(record: &Record) -> String {
    record.stated_result().map_or("-".into(), |result| result.to_string())
}

/// Whether the first game's file holds something that no record keeps.
fn has_details(file: impl AsRef<[u8]>) -> bool {
    read(file).losses(Format::Sgf).contains(&Loss::Details)
}
