//! Records: each reader with its quirks, encodings, limits, writing and serde.

#[path = "../common/mod.rs"]
mod common;
mod edits;
mod encodings;
mod find;
mod headers;
#[cfg(feature = "serde")]
mod json;
mod limits;
mod move_lists;
mod openings;
mod psq;
mod renlib;
mod rif;
mod round_trips;
mod sav;
mod sgf;
mod sgf_nodes;
mod streams;
mod tree;
mod writing;

use gomoku_core::{Format, Loss, NodeId, ReadOptions, Record};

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

/// Whether the first game has tags, labels, marks or properties.
fn has_details(file: impl AsRef<[u8]>) -> bool {
    read(file).losses(Format::Pos).contains(&Loss::Details)
}

/// The move list of each game in a file, or `error`.
fn each(file: impl AsRef<[u8]>) -> Vec<String> {
    let records = Record::read_each(file.as_ref(), &ReadOptions::new()).unwrap();
    records.map(|it| it.map_or("error".into(), |record| record.game().move_list())).collect()
}

/// The moves down to each last node of the tree.
fn lines(record: &Record) -> Vec<String> {
    let leaves = record.nodes().filter(|node| node.children().next().is_none());
    let line = |leaf| {
        let above = std::iter::successors(Some(leaf), |node: &gomoku_core::Node<'_>| node.parent());
        above.filter_map(|node| node.played()).fold(String::new(), |rest, it| format!("{it}{rest}"))
    };
    leaves.map(line).collect()
}

/// The node that moves, parted by spaces, lead to.
#[track_caller]
fn node(record: &Record, moves: &str) -> NodeId {
    let moves = moves.split_whitespace().map(common::point);
    moves.fold(record.root(), |node, point| node.child(point).unwrap()).id()
}

fn warnings(record: &Record) -> String {
    record.warnings().iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

/// Checks that the record reads back the same from each format that keeps all of it.
#[track_caller]
fn survives(record: &Record) {
    for format in common::whole_formats() {
        let text = record.write(format).unwrap();
        assert_eq!(&read(&text), record, "{text}");
    }
}
