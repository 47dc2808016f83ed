//! What a change to a record keeps of what was there.

use std::time::Duration;

use gomoku_core::{Color, Game, Marker, NodeId, Record, Rule, Unsupported};

use crate::common::{drawn, played, point};
use crate::{lines, read, survives};

#[test]
fn a_new_game_drops_the_old_moves_only_if_they_hold_nothing_more() {
    for (old, kept) in [
        ("(;B[hh];W[ao];B[bo])", &[][..]),
        ("(;B[hh](;W[ao])(;W[bo]))", &["h8b1"]),
        ("(;B[hh];W[ao](;B[bo])(;B[co]))", &["h8a1b1", "h8a1c1"]),
        ("(;B[hh];W[ao]TR[hh])", &["h8a1"]),
    ] {
        let mut record = read(old);
        record.set_game(played(Rule::Freestyle, "h8 i9")).unwrap();
        assert_eq!(lines(&record), [&["h8i9"], kept].concat(), "{old}");
    }
}

#[test]
fn a_game_with_another_start_is_refused_only_if_something_would_be_lost() {
    let empty = |size| Game::with_rule(size, Rule::Freestyle).unwrap();
    let set_up = drawn(Rule::Freestyle, Color::White, "X");
    for (old, new, is_taken) in [
        ("(;B[hh];W[ig])", empty(9), true),
        ("(;(;B[hh])(;B[ig]))", empty(19), false),
        ("(;LB[oa:A])", empty(9), false),
        ("(;TR[oa])", empty(9), false),
        ("(;LB[oa:A])", empty(19), true),
        ("(;LB[oa:A])", set_up, true),
    ] {
        let (before, mut record) = (read(old), read(old));
        assert_eq!(record.set_game(new.clone()).is_ok(), is_taken, "{old}");
        assert_eq!(record.game(), if is_taken { &new } else { before.game() });
        assert!(record.root().labels().eq(before.root().labels()));
        survives(&record);
    }
}

#[test]
fn a_move_behind_a_remark_is_not_added_again() {
    let mut record = read("(;B[hh];N[x];W[ig])");
    let id = record.add_variation(NodeId::ROOT, ["h8", "i9"].map(point)).unwrap();
    assert_eq!((id, id.to_string()), (record.end().id(), "3".into()));
}

#[test]
fn a_line_through_a_diagram_is_refused_with_the_moves_before_it() {
    let mut record = read("(;B[hh];AB[aa];W[bb])");
    assert_eq!(record.promote(NodeId::new(3)), Err(Unsupported::MidGameSetup { after: 1 }.into()));
}

#[test]
fn a_label_or_a_mark_replaces_that_on_its_own_point_alone() {
    let mut record = read("(;LB[ao:A][bo:B]CR[ao][bo])");
    let mut root = record.node_mut(NodeId::ROOT).unwrap();
    root.set_label(point("a1"), "C").unwrap();
    root.set_mark(point("a1"), Some(Marker::Square)).unwrap();
    assert_eq!(record, read("(;LB[ao:C][bo:B]SQ[ao]CR[bo])"));
}

#[test]
fn a_time_of_zero_is_none() {
    let mut record = Record::from(played(Rule::Freestyle, "h8"));
    for (milliseconds, kept) in [(5, Some(Duration::from_millis(5))), (0, None)] {
        let mut node = record.node_mut(NodeId::new(1)).unwrap();
        node.set_time(Duration::from_millis(milliseconds)).unwrap();
        assert_eq!(record.end().time(), kept);
    }
}
