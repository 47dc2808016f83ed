//! Files that are read a piece at a time.
#![cfg(feature = "std")]

use std::io::{self, Read, Write};

use flate2::{Compression, write::GzEncoder};
use gomoku_core::{ReadOptions, Record, RecordError};

use crate::rif::database;
use crate::{each, games, names, read};

/// How much of a file is read at a time.
const PIECE: usize = 64 << 10;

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
    let json = r#"{"version":1,"size":15,"rule":"renju","moves":["h8","i9"]}"#;
    let json = cfg!(feature = "serde").then_some(json);
    for game in ["h8i9\n", "(;B[hh];W[ig])", "Piskvorky 15x15\n8,8\n9,9\n", "Black: A\nh8 i9\n"]
        .into_iter()
        .chain(json)
    {
        let records = Record::read_from(Endless(game.as_bytes(), 0), &ReadOptions::new()).unwrap();
        assert_eq!(records.map(Result::unwrap).nth(15_000).unwrap().game().move_list(), "h8i9");
    }
}

#[test]
fn no_game_or_character_is_split_where_one_piece_ends() {
    let entry = "<game><info>白</info><move>h8</move></game>";
    let mut files = vec![
        ("(;B[aa])", "(;PB[白]\r\n;B[hh])(;B[hh])".into()),
        ("Piskvorky 15x15\n1,1\n", "Piskvorky 15x15\r\n8,8\r\n白\r\n白\r\n-1\r\n".into()),
        ("Black: Ada\na1\n", "Black: 白\r\nh8 i9\r\nBlack: Bo\r\nh8i9\r\nh9h10\r\na1 a2".into()),
        ("15\n15\n3\n0 0\n", "7 7\r\n8 8".into()),
        ("Ada\nBo\n0,0\n1,1\n", "7,7\r\n8,8".into()),
        ("<database><game/>", format!("{entry}{entry}</database>")),
    ];
    let object = r#"{"version":2,"size":9,"rule":"caro","tags":{"version":"白"},"moves":[]}"#;
    let array = format!("[{object},");
    if cfg!(feature = "serde") {
        files.extend([(object, format!("{object}\r\n")), (&array, format!("{object} ,{object}]"))]);
    }
    let all = |file: String| Record::read_all(file.as_bytes(), &ReadOptions::new()).unwrap();
    for (head, tail) in files {
        // With a mark, no second piece is fetched to guess the encoding from.
        let head = format!("\u{FEFF}{head}");
        let expected = all(format!("{head}{tail}"));
        for cut in 0..=tail.len() {
            let padding = " ".repeat(PIECE - head.len() - cut);
            assert_eq!(all(format!("{head}{padding}{tail}")), expected, "{tail} at {cut}");
        }
    }
}

#[test]
fn bytes_that_are_no_text_cost_their_own_games_in_any_piece() {
    let game = |name: &[u8]| [b"(;\nPB[", name, b"]C[", &[b'x'; 9_000], b"])\n"].concat();
    let three = [game(b"\xFF"), game(b"\xFF"), game(b"Ada")].concat();
    let file = [&b"\xEF\xBB\xBF"[..], &three.repeat(10)].concat();
    let line = |record| match record {
        Err(RecordError::At { line, .. }) => Some(line),
        _ => None,
    };
    let lines: Vec<_> = Record::read_each(&file, &ReadOptions::new()).unwrap().map(line).collect();
    assert_eq!(lines, Vec::from_iter((1..=30).map(|game| (game % 3 > 0).then_some(2 * game))));
}

#[test]
fn the_guess_of_the_encoding_reads_on_past_the_end_of_a_piece() {
    let head = format!("{:1$}(;PB[", "(;B[hh])", PIECE - 6);
    let file = [head.as_bytes(), b"\x82\xB1\x82\xF1\x82\xC9\x82\xBF\x82\xCD])"].concat();
    assert_eq!(names(&Record::read_all(&file, &ReadOptions::new()).unwrap()[1]).0, "こんにちは");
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
        assert_eq!(games(&file), ["a1", "h8", "h8"]);
        assert_eq!(each(&file[..2 << 20]), ["a1", "error"]);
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
