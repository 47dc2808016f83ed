//! Files that are too large or too deep, and files made to be slow.

use gomoku_core::{Format, Game, ReadOptions, Record, RecordError, Rule, WriteError};

use crate::common::point;
use crate::{games, read, refused, survives};

#[test]
fn a_file_past_256_mib_is_refused() {
    let file = vec![0; Record::MAX_BYTES + 1];
    assert_eq!(Record::read(&file, &ReadOptions::new()), Err(RecordError::TooLarge));
    let list = str::from_utf8(&file).unwrap();
    assert_eq!(Game::from_moves(list, 15, Rule::Freestyle), Err(RecordError::TooLarge));
}

#[test]
fn a_game_without_variations_stops_at_4_mib() {
    let file = format!("h8{}i9", " ".repeat(5 << 20));
    assert_eq!(Record::read(file.as_bytes(), &ReadOptions::new()), Err(RecordError::GameTooLarge));
}

#[test]
fn nesting_stops_at_2000_levels() {
    let nested = |depth| "(;".repeat(depth) + "B[hh]" + &")".repeat(depth);
    assert_eq!(games(nested(2_000)), ["h8"]);
    let too_deep = "line 1: the nesting is deeper than the limit of 2,000 levels";
    refused(nested(2_001), too_deep);
    refused("(".repeat(3_000) + ";B[hh]", too_deep);
    if cfg!(feature = "serde") {
        refused("[".repeat(3_000), too_deep);
        refused("{\"moves\":".repeat(3_000), too_deep);
    }
}

/// Work that grew with the square of any of these would never finish.
#[test]
fn long_runs_of_one_thing_are_read_in_one_pass() {
    let run = |piece: &str| piece.repeat(300_000);
    for filler in [" --", " {a}", "\n"] {
        assert_eq!(games(format!("h8 {} i9", run(filler))), ["h8i9"]);
    }
    for filler in ["title\n", "[A \"b\"]", "( \n"] {
        assert_eq!(games(run(filler) + "\nh8"), ["h8"]);
    }
    for filler in [";", ";C[a]", "C[a]", "(;)"] {
        assert_eq!(games(format!("(;B[hh]{})", run(filler))), ["h8"]);
    }
    refused(format!("(;AB{})", run("[aa:oo]")), "line 1: more setup stones than the limit");
    let file = run("h8h8\n");
    let last = Record::read_each(file.as_bytes(), &ReadOptions::new()).unwrap().last();
    assert_eq!(last.unwrap().unwrap_err().line(), Some(300_000));
}

#[test]
fn sgf_is_written_as_deep_as_it_is_read_and_as_wide_as_need_be() {
    survives(&read(format!("(;{})", "(;C[x])".repeat(2_500))));
    let mut record = read("(;C[x]".repeat(2_000) + &")".repeat(2_000));
    assert_eq!(read(record.write(Format::Sgf).unwrap()), record);
    let deepest = record.nodes().last().unwrap().id();
    for name in ["h8", "h9"] {
        record.add_variation(deepest, [point(name)]).unwrap();
    }
    assert_eq!(record.write(Format::Sgf), Err(WriteError::TooDeep));
}

#[test]
fn a_node_sets_up_at_most_10_000_points() {
    let clearing = |hundreds| format!("(;AE{};B[hh])", "[aa:jj]".repeat(hundreds));
    assert_eq!(read(clearing(100)), read("h8"));
    refused(clearing(101), "line 1: more setup stones than the limit");
}
