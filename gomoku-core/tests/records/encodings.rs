//! The same record as different editors save it, and files that are not records.

use crate::{games, names, read, refused};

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
                for order in [u16::to_le_bytes, u16::to_be_bytes] {
                    assert_eq!(
                        read(text.encode_utf16().flat_map(order).collect::<Vec<_>>()),
                        clean
                    );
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
fn gbk_and_latin1_are_told_by_their_bytes_whatever_the_label() {
    for label in ["", "UTF-8", "GB2312", "ISO-8859-1"] {
        assert_eq!(name(label, b"\xD5\xC5\xC8\xFD"), "张三");
        assert_eq!(name(label, b"Jos\xE9"), "José");
        assert_eq!(name(label, "张三".as_bytes()), "张三");
        assert_eq!(name(label, "José".as_bytes()), "José");
    }
    for label in ["", "UTF-8", "ISO-8859-1"] {
        assert_eq!(name(label, b"M\xFCller"), "Müller");
        assert_eq!(name(label, b"\xC9mile"), "Émile");
        assert_eq!(name(label, b"Concei\xE7\xE3o"), "Conceição");
        assert_eq!(name(label, b"Gr\xF6\xDFe"), "Größe");
    }
}

#[test]
fn the_second_byte_of_a_gbk_character_is_not_a_bracket_or_a_backslash() {
    for label in ["", "UTF-8", "GBK"] {
        assert_eq!(name(label, b"\x91]"), "慮");
        assert_eq!(name(label, b"\xD5\\"), "誠");
        assert_eq!(name(label, b"\x91]\xD5\xC5\xD5\\"), "慮张誠");
    }
}

#[test]
fn mixed_evidence_is_weighed() {
    assert_eq!(name("", b"\xD6\xB1\xD5\xC5\xC8\xFD"), "直张三");
    assert_eq!(name("", b"\xD6\xB1\xD6\xB1\xD6\xB1\xD6\xB1\xD5\xC5"), "直直直直张");
    assert_eq!(name("", b"\xD5\xC5\x81@\x81@"), "张丂丂");
    assert_eq!(name("", b"CONCEI\xC7\xC3O \xC0ngel \xC9ric"), "CONCEIÇÃO Àngel Éric");
    assert_eq!(name("", b"[Jos\xE9\\]"), "[José]");
    for gap in [";", "\n;"] {
        let file = [b"(;PB[Jos\xE9]", gap.as_bytes(), b"B[hh])"].concat();
        assert_eq!((names(&read(&file)).0, games(&file)), ("José", vec!["h8".into()]));
    }
}

#[test]
fn a_utf8_mark_does_not_garble_gbk() {
    assert_eq!(names(&read(b"\xEF\xBB\xBF(;PB[\xD5\xC5\xC8\xFD])")).0, "张三");
}

#[test]
fn a_label_decides_what_the_bytes_cannot() {
    assert_eq!(name("GBK", b"\xD6\xB1"), "直");
    assert_eq!(name("windows-1251", b"\xC8\xE2\xE0\xED"), "Иван");
    assert_eq!(name("Shift_JIS", b"\x95\\"), "表");
}

#[test]
fn one_stray_byte_does_not_garble_utf8() {
    assert_eq!(name("", &["张三".as_bytes(), b"\xFF"].concat()), "张三\u{FFFD}");
}

#[test]
fn names_in_the_other_formats_are_decoded_too() {
    assert_eq!(names(&read(b"\xD5\xC5\xC8\xFD\nBo\n7,7,0\n")), ("张三", "Bo"));
    assert_eq!(names(&read(b"[Black \"Jos\xE9\"]\nh8")), ("José", "-"));
}

#[test]
fn other_kinds_of_file_are_named() {
    refused(b"\xFFRenLib\xFF\x03\x00\xFF\xFF\x78\x00", "RenLib libraries");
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
