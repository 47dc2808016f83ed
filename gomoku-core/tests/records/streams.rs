//! Files that are read a piece at a time.
#![cfg(feature = "std")]

use std::io::{self, Read, Write};

use flate2::{Compression, write::GzEncoder};
use gomoku_core::{Format, ReadOptions, Record, RecordError};

use crate::rif::database;
use crate::round_trips::formats;
use crate::{each, games, names, read};

/// The same bytes for ever.
struct Endless(&'static [u8], usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + length) % self.0.len();
        Ok(length)
    }
}

#[test]
fn games_come_before_the_stream_has_ended() {
    for game in ["h8i9\n", "(;B[hh];W[ig])", "Piskvorky 15x15\n8,8\n9,9\n", "Black: A\nh8 i9\n"] {
        let records = Record::read_from(Endless(game.as_bytes(), 0), &ReadOptions::new()).unwrap();
        assert_eq!(records.map(Result::unwrap).nth(15_000).unwrap().game().move_list(), "h8i9");
    }
}

#[test]
fn no_game_or_character_is_split_where_one_piece_ends() {
    let record = read("[Black \"白白白\"]\nh8i9");
    for format in formats().filter(|&format| format != Format::Pos) {
        let one = record.write(format).unwrap().replace("\r\n", "\n").replace('\n', "\r\n");
        // The first piece ends at each byte of a game in turn.
        for padding in 0..=one.len() {
            let file = " ".repeat((64 << 10) - one.len() - padding) + &one.repeat(3);
            let records = Record::read_all(file.as_bytes(), &ReadOptions::new()).unwrap();
            assert_eq!(
                records,
                [record.clone(), record.clone(), record.clone()],
                "{format} {padding}"
            );
        }
    }
}

#[test]
fn the_encoding_is_guessed_where_the_first_such_text_is() {
    let file = [&b"(;B[hh])".repeat(20_000)[..], b"(;PB[M\xFCller])"].concat();
    let last = Record::read_each(&file, &ReadOptions::new()).unwrap().last().unwrap().unwrap();
    assert_eq!(names(&last).0, "Müller");
}

#[test]
fn a_long_game_among_others_is_read_whole() {
    let mut long = read("h8");
    long.set_comment(1, &"(]\\\"{ ".repeat(700_000)).unwrap();
    for format in crate::common::whole_formats() {
        let file = Record::write_all(&[read("a1"), long.clone(), long.clone()], format).unwrap();
        assert_eq!(games(file), ["a1", "h8", "h8"]);
    }
}

#[test]
fn gzip_is_unpacked_and_a_cut_one_is_an_error() {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(database(&"<game><move>h8</move></game>".repeat(9_000)).as_bytes()).unwrap();
    let file = packer.finish().unwrap();
    assert_eq!(each(&file), ["h8"; 9_000]);
    let cut = Record::read_all(&file[..file.len() - 20], &ReadOptions::new());
    assert!(matches!(cut, Err(RecordError::Io(_))));
}
