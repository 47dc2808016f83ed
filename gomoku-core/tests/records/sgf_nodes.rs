//! Which of SGF's properties make a node, and which join one.

use gomoku_core::{Color, Format, NodeId, ReadOptions, Record, Warning};

use crate::{games, has_details, read, refused, result, survives};

#[test]
fn spellings_of_one_tree_read_alike() {
    for (file, plain) in [
        ("(;AB[bb][aa][aa])", "(;AB[aa][bb])"),
        ("(;SZ[15];AB[aa][bb][cc])", "(;AB[aa][bb][cc])"),
        ("(;SZ[15];AB[aa:ab])", "(;AB[aa][ab])"),
        ("(;KM[]HA[];B[hh])", "(;B[hh])"),
        ("(;B[hh];PL[W];W[ig])", "(;B[hh];W[ig])"),
        ("(;B[hh];LB[aa:x]W[ig])", "(;B[hh];W[ig]LB[aa:x])"),
        ("(;B[hh];C[x]N[y])", "(;B[hh];N[y];C[x])"),
        ("(;B[hh];B[bb]PL[B]AB[aa])", "(;B[hh];AB[aa]PL[B];B[bb])"),
        ("(;B[hh];AB[aa];B[bb])", "(;B[hh];AB[aa]PL[B];B[bb])"),
        ("(;C[x];AB[hh];N[y];AW[ig])", "(;C[x];B[hh];N[y];W[ig])"),
    ] {
        assert_eq!(read(file), read(plain), "{file}");
    }
}

#[test]
fn a_node_that_is_no_move_stays_a_node_when_it_is_written() {
    for (file, nodes) in [
        ("(;SZ[15];AB[aa])", 2),
        ("(;SZ[15](;AB[aa][bb]))", 2),
        ("(;AB[aa];AB[bb][cc])", 2),
        ("(;B[hh];AB[aa][bb])", 3),
        ("(;B[hh]W[ig]AB[aa])", 4),
        ("(;B[hh](;C[x]))", 3),
        ("(;B[hh](;C[]))", 3),
        ("(;SZ[15];AB[hh](;AW[ig])(;AW[hg]))", 4),
    ] {
        let record = read(file);
        assert_eq!(record.node_count(), nodes, "{file}");
        survives(&record);
    }
}

#[test]
fn a_turn_that_contradicts_an_earlier_node_is_kept_and_not_used() {
    assert!(has_details("(;B[hh];PL[B];W[ig])"));
    let record = read("(;B[hh];AB[aa];PL[B])");
    assert_eq!(record.node(NodeId::new(2)).unwrap().game().unwrap().to_move(), Color::White);
}

#[test]
fn a_second_value_for_a_tag_is_kept_as_a_property() {
    for (property, tag) in [("EV", "event"), ("RE", "result")] {
        let record = read(format!("(;{property}[one]{property}[two])"));
        assert_eq!(record.tag(tag), Some("one"));
        assert_eq!(record.root().properties().next(), Some((property, &["two".to_owned()][..])));
    }
}

#[test]
fn a_resignation_as_a_move_gives_the_reason_that_the_result_lacks() {
    for (stated, full) in [("B+", "black by resignation"), ("B+T", "black on time")] {
        assert_eq!(result(&read(format!("(;RE[{stated}];B[hh];W[resign])"))), full);
    }
}

#[test]
fn a_tag_named_result_never_becomes_a_stated_result() {
    let mut record = read("h8");
    for text in ["?", "1-0", "B+]", "Void"] {
        record.set_tag("result", text).unwrap();
        survives(&record);
    }
    assert!(record.write(Format::Sgf).unwrap().contains("RE[Void]"));
}

#[test]
fn a_variation_is_not_taken_for_the_next_game() {
    for file in [
        "(;PB[a];B[hh](;PB[a]W[ig]))",
        "(;PB[a];B[hh]\n(;W[ig];PB[a]))",
        "(;SZ[15]N[a];B[hh]\n(;W[ig]N[b]))",
        "(;SZ[15];B[hh]\n(;PB[a]W[ig]))",
        "(;SZ[15];B[hh];PB[a]\n(;PB[a]W[ig]))",
    ] {
        assert_eq!(games(file), ["h8i9"], "{file}");
    }
}

#[test]
fn moves_after_setup_stones_are_judged_from_those_stones() {
    let record = read("(;B[hh];AE[hh]AB[aa](;W[bb];N[x])(;W[hh]))");
    assert_eq!(record.warnings(), [Warning::SetupEndsGame { after: 1 }]);
    assert_eq!(read(record.write(Format::Sgf).unwrap()).warnings(), []);
}

#[test]
fn a_fault_is_named_by_its_cause_and_line() {
    refused("(;SZ[9:13];B[am])", "line 1: a 9x13 board is not supported");
    refused(format!("(;B[hh]{};W[hh])", ";N[x]\n".repeat(1_500)), "line 1501: move 2");
}

#[test]
fn a_line_length_that_is_given_must_be_the_records() {
    let read = |connect| Record::read(b"(;CONNECT[4])", &ReadOptions::new().with_connect(connect));
    assert_eq!((read(4).is_ok(), read(5).is_ok()), (true, false));
}
