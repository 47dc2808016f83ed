//! The same record as different editors save it, and files that are not records.

use gomoku_core::{ReadOptions, Record, RecordError};

use crate::{games, names, read, refused, warnings};

fn read_as(encoding: &str, file: &[u8]) -> Record {
    Record::read(file, &ReadOptions::new().with_encoding(encoding).unwrap()).unwrap()
}

#[test]
fn line_ends_marks_and_utf16_change_nothing() {
    let files = [
        "[Black \"Zoë\"]\n[White \"白\"]\nh8\ni9\n",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\nZoë\n白\n-1\n",
        "Zoë\n白\n7,7,0\n8,8,0\n",
        "(;PB[Zoë]PW[白]\nC[two\nlines];B[hh];W[ig])\n",
        #[cfg(feature = "serde")]
        "{\"version\":1,\"size\":15,\"rule\":\"caro\",\n\"moves\":[\"h8\",\"i9\"],\
         \"black_name\":\"Zoë\",\"white_name\":\"白\"}\n",
    ];
    for file in files {
        let clean = read(file);
        assert_eq!((names(&clean), clean.game().move_list()), (("Zoë", "白"), "h8i9".into()));
        for line_end in ["\n", "\r\n", "\r"] {
            for (start, end) in [("", ""), ("\u{FEFF}", ""), ("\n\n", "\n\u{1A}")] {
                let text = format!("{start}{file}{end}").replace('\n', line_end);
                assert_eq!(read(&text), clean);
                let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for (encoding, bytes) in [("utf-16le", little), ("utf-16be", big)] {
                    assert_eq!(read_as(encoding, &bytes), clean);
                    match Record::read(&bytes, &ReadOptions::new()) {
                        Ok(record) => assert!(!start.starts_with('\n') && record == clean),
                        Err(error) => assert!(error.to_string().contains("the encoding option")),
                    }
                }
            }
        }
    }
}

/// Black's name in an SGF game, checking that nothing after the name is swallowed.
#[track_caller]
fn name(label: &str, name: &[u8]) -> String {
    let file = [b"(;CA[", label.as_bytes(), b"]PB[", name, b"]PW[Bo];B[hh])"].concat();
    assert_eq!(games(&file), ["h8"]);
    assert_eq!(names(&read(&file)).1, "Bo");
    names(&read(&file)).0.into()
}

#[test]
fn a_mark_outranks_the_option_and_the_option_outranks_the_label() {
    let file = "(;CA[GBK]PB[Zoë])";
    assert_eq!(names(&read_as("utf-8", file.as_bytes())).0, "Zoë");
    assert_eq!(names(&read_as("shift_jis", format!("\u{FEFF}{file}").as_bytes())).0, "Zoë");
}

#[test]
fn a_label_outranks_the_guess() {
    assert_eq!(name("ISO-8859-1", b"J\xE4\xE4tma"), "Jäätma");
    assert_eq!(name("GBK", b"\xD6\xB1"), "直");
    assert_eq!(name("windows-1251", b"\xC8\xE2\xE0\xED"), "Иван");
    assert_eq!(warnings(&read(b"(;CA[GBK]PB[\xD6\xB1])")), "");
}

#[test]
fn a_file_saved_again_as_utf8_is_not_garbled_by_its_old_label() {
    assert_eq!(
        [name("GB2312", "张三".as_bytes()), name("latin1", "Zoë".as_bytes())],
        ["张三", "Zoë"]
    );
}

#[test]
fn with_no_label_or_that_of_utf8_the_encoding_is_guessed_and_a_warning_says_so() {
    for label in ["", "UTF-8"] {
        assert_eq!(name(label, b"\xD5\xC5\xC8\xFD\xB5\xC4\xB6\xD4\xBE\xD6"), "张三的对局");
        assert_eq!(name(label, b"M\xFCller"), "Müller");
        assert_eq!(name(label, "张三".as_bytes()), "张三");
    }
    let guessed = read(b"[Black \"M\xFCller\"]\nh8");
    assert_eq!(names(&guessed).0, "Müller");
    assert!(warnings(&guessed).starts_with("the text was guessed to be windows-1252"));
    assert_eq!(warnings(&read("[Black \"Müller\"]\nh8")), "");
}

#[test]
fn a_second_byte_that_looks_like_a_bracket_or_a_backslash_never_swallows_a_move() {
    assert_eq!(name("GBK", b"\x91]\xD5\xC5\xD5\\"), "慮张誠");
    assert_eq!(name("Shift_JIS", b"\x95\\"), "表");
    for lead in 0x81..=0xFE {
        for (second, after) in [(b'\\', ""), (b']', ""), (b'\\', "PW[Bo]"), (b'\\', "\n")] {
            let file = [b"(;PB[", &[lead, second][..], b"]", after.as_bytes(), b";B[hh];W[ig])"];
            let file = file.concat();
            match Record::read(&file, &ReadOptions::new()) {
                Ok(record) => assert_eq!(record.game().move_list(), "h8i9", "{lead:x}"),
                Err(error) => assert!(error.to_string().contains("the encoding option"), "{error}"),
            }
            assert_eq!(read_as("gbk", &file).game().move_list(), "h8i9");
        }
    }
}

#[test]
fn bytes_that_the_encoding_lacks_are_an_error_unless_the_caller_chose_it() {
    refused(b"(;CA[GB2312]PB[Jos\xE9 ];B[hh])", "line 1: the text does not seem to be GBK");
    refused(b"\xEF\xBB\xBF(;PB[\xD5\xC5])", "line 1: the text does not seem to be UTF-8");
    let chosen = read_as("utf-8", b"(;PB[a\xFF])");
    assert_eq!(names(&chosen).0, "a\u{FFFD}");
    assert!(warnings(&chosen).starts_with("some of the text is not valid UTF-8"));
}

#[test]
fn an_encoding_goes_by_any_usual_name() {
    let named = |name| ReadOptions::new().with_encoding(name).map(|options| options.encoding());
    assert_eq!(
        ["cp1251", "Latin-1"].map(named),
        [Ok(Some("windows-1251")), Ok(Some("windows-1252"))]
    );
    assert_eq!(named("klingon"), Err(RecordError::UnknownEncoding("klingon".into())));
}

#[test]
fn other_kinds_of_file_are_named() {
    refused(b"\x03\x70\x71\x80", "binary .pos files");
    refused([0x30].into_iter().chain(0x70..0xA0).collect::<Vec<u8>>(), "binary .pos files");
    refused([0x30].into_iter().chain(0x80..0xB0).collect::<Vec<u8>>(), "binary .pos files");
    refused(b"\x02\x70\x71", "binary .pos files");
    refused(b"PK\x03\x04\x14\x00", "compressed archives");
    refused(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "binary files");
    refused("<?xml version=\"1.0\"?>\n<move>h8 i9</move>", "XML and HTML");
}

#[test]
fn a_list_whose_first_letter_happens_to_count_its_bytes_is_text() {
    assert_eq!(games(format!("{:1$}", "h8i9", usize::from(b'h') + 1)), ["h8i9"]);
    refused(format!("{:1$}", "h8h8", usize::from(b'h') + 1), "move 2 (h8)");
}

#[test]
fn a_last_byte_that_could_start_utf8_is_a_letter_of_another_encoding() {
    assert_eq!(read(b"h8 i9\n# At the caf\xE9").comment(2), Some("At the café"));
}

#[test]
fn only_a_game_with_guessed_text_is_warned_of() {
    let records = Record::read_all(b"(;PB[M\xFCller])(;PB[Miller])", &ReadOptions::new()).unwrap();
    assert_eq!([0, 1].map(|game| records[game].warnings().len()), [1, 0]);
}

#[test]
fn the_encoding_is_not_blamed_for_a_bracket_in_a_comment() {
    for (written, comment) in
        [(&b"\xE9 a[b"[..], "é a[b"), (b"\xE9 A[b\\]", "é A[b]"), (b"A[b", "A[b")]
    {
        let file = [b"(;CA[latin1]PB[\xE9]C[", written, b"])"].concat();
        assert_eq!(read(file).comment(0), Some(comment));
    }
}

#[test]
fn an_encoding_that_the_caller_gave_is_not_blamed_for_broken_syntax() {
    let options = ReadOptions::new().with_encoding("gbk").unwrap();
    let error = Record::read(b"(;PB[\xB0\xA1] ! ;B[hh])", &options).unwrap_err().to_string();
    assert!(error.starts_with("line 1: expected a property"), "{error}");
}

#[test]
fn a_slip_in_a_list_whose_first_letter_counts_its_bytes_is_still_a_slip() {
    refused(format!("{:105}", "h8 zz"), "move 2: \"zz\" is not a move");
}
