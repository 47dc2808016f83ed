//! RenLib libraries, spelt out byte by byte.

use gomoku_core::{Format, Loss, ReadOptions, Record, RecordError, Rule, Warning, WriteError};

use crate::common::point;
use crate::{lines, node, read, refused, survives, warnings};

fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xFFRenLib\xFF\x03\x04", &[0xFF; 10][..], nodes].concat()
}

#[test]
fn flags_give_the_tree_and_rows_count_from_the_top() {
    let record = read(library(b"\x78\x00\x69\x80\x01\xC0\xEF\x40\x68\x40"));
    assert_eq!(lines(&record), ["h8i9a15", "h8i9o1", "h8h9"]);
    assert_eq!((record.game().move_list(), record.game().rule()), ("h8i9a15".into(), Rule::Renju));
}

#[test]
fn a_leading_zero_is_the_empty_board_and_a_later_one_a_pass() {
    let record = read(library(b"\x00\x08Hi\0\0\x78\x00\x00\x00\x69\x40"));
    assert_eq!((record.comment(0), lines(&record)), (Some("Hi"), vec!["h8passi9".into()]));
}

#[test]
fn a_repeated_move_is_merged_and_a_spare_byte_or_open_fork_is_no_fault() {
    assert_eq!(lines(&read(library(b"\x78\x80\x69\x40\x78\x00\x68\x40"))), ["h8i9", "h8h9"]);
    assert_eq!(lines(&read(library(b"\x78\x80\x69\x00\x0A"))), ["h8i9"]);
}

#[test]
fn comments_labels_and_marked_nodes_are_kept() {
    let file = library(b"\x78\x18Title\x08Body\0\0\x69\xC3\x00\x01A\0\x68\x61\x00\x01h{\xF2\0B\0");
    let record = read(file);
    assert_eq!(lines(&record), ["h8h9"]);
    assert_eq!((record.comment(1), record.comment(2)), (Some("Title\nBody"), Some("här")));
    let labels: Vec<_> = record.node(node(&record, "h8")).unwrap().labels().collect();
    assert_eq!(labels, [(point("h9"), "B"), (point("i9"), "A")]);
    assert_eq!(read(record.write_bytes(Format::RenLib).unwrap()), record);
    survives(&record);
}

#[test]
fn the_text_is_in_the_encoding_given_or_guessed() {
    let file = library(b"\x78\x48\xC8\xE2\xE0\xED\0\0");
    let options = ReadOptions::new().with_encoding("windows-1251").unwrap();
    assert_eq!(Record::read(&file, &options).unwrap().comment(1), Some("Иван"));
    assert!(warnings(&read(&file)).starts_with("the text was guessed"));
}

#[test]
fn an_illegal_line_does_not_cost_the_library_even_if_it_is_the_first() {
    let record = read(library(b"\x78\x00\x78\xC0\x69\x40"));
    assert_eq!((record.game().move_list(), lines(&record).len()), ("h8".into(), 2));
    assert!(warnings(&record).starts_with("variations that cannot be played"));
    survives(&record);
}

#[test]
fn a_cut_or_later_library_is_refused() {
    refused(&library(b"")[..12], "the library is cut short in its header");
    refused(library(b"\x78\x08Ti"), "the library is cut short in its last comment");
    refused([b"\xFFRenLib\xFF\x03\x05", &[0xFF; 10][..]].concat(), "RenLib libraries of a version");
}

#[test]
fn a_library_is_written_as_renlib_reads_it() {
    let record = read("(;RU[Renju];B[hh](;W[ig]C[ab])(;W[hg]))");
    let expected = library(b"\x00\x00\x78\x00\x69\xC8ab\0\0\x68\x40");
    assert_eq!(record.write_bytes(Format::RenLib), Ok(expected));
    assert_eq!(record.write(Format::RenLib), Err(WriteError::Binary(Format::RenLib)));
}

#[test]
fn what_a_library_cannot_hold_is_reported_or_refused() {
    let losses = read("(;PB[Ada]RE[B+];B[hh]TR[aa](;)(;W[ig])(;AB[aa]))").losses(Format::RenLib);
    assert_eq!(
        losses,
        [Loss::Rule, Loss::Names, Loss::Result, Loss::Variations, Loss::Details, Loss::End]
    );
    let written = |file| read(file).write_bytes(Format::RenLib);
    assert_eq!(written("(;SZ[19])"), Err(WriteError::Board(Format::RenLib)));
    assert_eq!(written("(;AB[aa])"), Err(WriteError::Setup(Format::RenLib)));
}

#[test]
fn an_extension_without_the_flag_for_a_label_has_none() {
    assert_eq!(lines(&read(library(b"\x78\x01\x00\x02\x68\x40"))), ["h8h9"]);
}

#[test]
fn a_move_off_the_board_is_kept_as_text_and_its_label_as_a_comment() {
    for (byte, name) in [(0x10, "p14"), (0xF1, "a16")] {
        let record = read(library(&[byte, 0x41, 0, 1, b'A', 0]));
        let node = record.nodes().last().unwrap();
        assert_eq!((node.played(), node.comment()), (None, Some("A")));
        assert_eq!(node.properties().next(), Some(("RAWB", &[name.to_owned()][..])));
        survives(&record);
    }
}

#[test]
fn a_warning_tells_of_text_that_was_guessed_or_replaced_and_of_no_other() {
    let warned = |comment: &[u8], options: ReadOptions| {
        let file = library(&[b"\x78\x00\x68\x48", comment, b"\0\0"].concat());
        Record::read(&file, &options).unwrap().warnings().to_vec()
    };
    let given = |name| ReadOptions::new().with_encoding(name).unwrap();
    assert_eq!(warned("Müller".as_bytes(), ReadOptions::new()), []);
    assert_eq!(warned(b"M\xFCller", given("latin1")), []);
    assert_eq!(
        warned(b"M\xFCller", ReadOptions::new()),
        [Warning::GuessedEncoding("windows-1252")]
    );
    assert_eq!(warned(b"M\xFCller", given("utf-8")), [Warning::InvalidText("UTF-8")]);
}

#[test]
fn a_library_is_binary_and_of_five_in_a_row() {
    assert!(Format::RenLib.is_binary());
    let error = Record::read(&library(b"\x78\x40"), &ReadOptions::new().with_connect(4));
    assert_eq!(error, Err(RecordError::ConnectConflict { stated: 5, given: 4 }));
}

#[test]
fn a_library_is_written_with_the_moves_that_are_in_turn_and_follow_no_setup() {
    let record = read("(;RU[Renju];B[hh](;N[x];W[hg])(;B[aa])(;AB[bb];W[cc]))");
    assert_eq!(lines(&read(record.write_bytes(Format::RenLib).unwrap())), ["h8h9"]);
    let set_up = read("(;SZ[15](;AB[aa][bb];W[hh]))").write_bytes(Format::RenLib);
    assert_eq!(set_up, Err(WriteError::Setup(Format::RenLib)));
}

#[test]
fn a_library_keeps_only_the_properties_that_are_its_flags() {
    for (property, losses) in
        [("HO[1]", &[][..]), ("HO[2]", &[Loss::Details]), ("XY[1]", &[Loss::Details])]
    {
        assert_eq!(read(format!("(;RU[Renju];B[hh]{property})")).losses(Format::RenLib), losses);
    }
}
