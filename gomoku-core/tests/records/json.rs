//! Serde, and the JSON format that stands on it.

use gomoku_core::{Color, Format, Game, Point, ReadOptions, Record, Rule};
use proptest::prelude::*;
use serde_json::{Value, from_str, json, to_string, to_value};

use crate::common::{any_game, point, seeded};
use crate::{each, games, names, read, refused, result};

/// Users keep files like these. They must open for ever, so never edit them.
const VERSION_1: &str = include_str!("../data/record-v1.json");
const VERSION_2: &str = include_str!("../data/record-v2.json");

fn game(moves: &[&str]) -> String {
    json!({"version": 1, "size": 15, "rule": "freestyle", "moves": moves}).to_string()
}

#[test]
fn version_1_opens_whole() {
    let record = read(VERSION_1);
    let game = record.game();
    assert_eq!((game.size(), game.rule(), game.first_to_move()), (19, Rule::Renju, Color::White));
    assert_eq!((game.setup().stone_count(), game.move_list()), (3, "j10passs19".into()));
    assert_eq!((names(&record), result(&record)), (("Ada", "白 [7d]"), "white on time".into()));
    assert_eq!(record.comments().collect::<Vec<_>>(), [(0, "A study."), (2, "Two\nlines.")]);
    assert_eq!(&from_str::<Game>(VERSION_1).unwrap(), game);
}

#[test]
fn version_2_opens_and_is_what_is_written() {
    let sgf = "(;SZ[6]CONNECT[4]PB[Ada]RE[W+T]EV[Club]AB[aa]C[A study.]\
        (;W[bb]THINK[1500]LB[cc:A]TR[aa]BM[1]C[Slow.](;)(;B[cc]))(;W[cc]C[Better.];AE[aa]PL[W]))";
    assert_eq!(read(VERSION_2), read(sgf));
    assert_eq!(to_value(read(sgf)).unwrap(), from_str::<Value>(VERSION_2).unwrap());
}

#[test]
fn a_damaged_tree_is_refused() {
    for (from, to, problem) in [
        (r#""version": 2"#, r#""version": 1"#, "JSON: connect, tags and tree need version 2"),
        (r#""end": 1"#, r#""end": 3"#, "JSON: the tree's end is not on its line"),
        (r#""end": 1"#, r#""end": 2"#, "the setup and moves are not those of the tree's main line"),
        (r#""parent": 3"#, r#""parent": 4"#, "JSON: node 4 needs an earlier node"),
        (r#""black": "c4""#, r#""black": "c4", "white": "a1""#, "JSON: node 2 has more than one"),
        (r#""BM""#, r#""B""#, "JSON: node 1 has a property whose name"),
        (r#"["c4", "A"]"#, r#"["h8", "A"]"#, "h8 is off the 6x6 board"),
    ] {
        refused(VERSION_2.replace(from, to), &format!("line 1: {problem}"));
    }
}

#[test]
fn a_broken_game_costs_that_game_alone() {
    let line = |moves| format!(r#"{{"version":1,"size":15,"rule":"renju","moves":[{moves}]}}"#);
    for broken in [r#""h8" "i9""#, r#""h8"#, "8", r#""h8"]"#] {
        let games = [line(r#""h8""#), line(broken), line(r#""a1""#)];
        assert_eq!(each(games.join("\n")), ["h8", "error", "a1"], "{broken}");
        assert_eq!(each(format!("[{}]", games.join(",\n"))), ["h8", "error", "a1"], "{broken}");
    }
}

#[test]
fn points_colours_and_rules_are_their_names() {
    let (values, text) =
        ((point("h8"), Color::White, Rule::CaroOverline), r#"["h8","white","caro-overline"]"#);
    assert_eq!(to_string(&values).unwrap(), text);
    assert_eq!(from_str::<(Point, Color, Rule)>(text).unwrap(), values);
}

#[test]
fn an_illegal_game_does_not_deserialise() {
    let error = |text: &str| from_str::<Game>(text).unwrap_err().to_string();
    assert!(error(&game(&["h8", "h8"])).starts_with("move 2 (h8): the point is already taken"));
    assert!(error(&VERSION_1.replace("\"a1\"", "\"h8\"")).starts_with("h8 already holds a stone"));
    assert!(error(&VERSION_1.replace(": 19", ": 40")).starts_with("board size 40"));
    assert!(error(&VERSION_1.replace(": 1,", ": 3,")).starts_with("format version 3"));
}

#[test]
fn several_games_are_an_array_or_one_a_line() {
    let (one, two) = (game(&["h8"]), game(&["a1"]));
    assert_eq!(games(format!("[ {one} ,\n{two}]")), ["h8", "a1"]);
    assert_eq!(games(format!("{one}\n{two}\n")), ["h8", "a1"]);
    assert_eq!(games(format!("```json\n{one}\n```\n")), ["h8"]);
    refused(format!("[{one},\n{two}"), "game 3, line 2: the JSON is cut short");
    refused(format!("[{one},\n"), "game 2, line 2: the JSON is cut short");
}

#[test]
fn the_caller_may_override_the_rule() {
    let options = ReadOptions::new().with_rule(Rule::Caro);
    assert_eq!(Record::read(game(&[]).as_bytes(), &options).unwrap().game().rule(), Rule::Caro);
}

#[test]
fn bad_json_gets_its_line() {
    refused(VERSION_1.replace("j10", "10j"), "line 6: JSON: \"10j\" is not a point");
    refused(VERSION_1.replace("white_name", "white"), "line 8: JSON: unknown field `white`");
    refused(VERSION_1.replace("\"2\"", "\"4\""), "line 1: a comment on move 4");
    refused(
        r#"{"size": 15, "rule": "renju", "moves": []}"#,
        "line 1: JSON: missing field `version`",
    );
    refused(r#"{"clocks": [], "version": 3}"#, "line 1: format version 3 is not supported");
}

#[test]
fn a_fault_in_a_later_game_gets_that_games_line() {
    refused(format!("{}\n\n\n{}\n", game(&[]), game(&["h8", "h8"])), "game 2, line 4: move 2");
}

#[test]
fn only_brackets_outside_strings_nest() {
    let (unknown, too_deep) = ("line 1: JSON: unknown field `x`", "line 1: the nesting is deeper");
    let with = |value: String| format!(r#"{{"x": {value}}}"#);
    for text in ["", "a", r#"\""#, r#"a\""#, r#"\\\""#, r#"\\"#, "]}"] {
        refused(with(format!(r#""{text}{}""#, "[".repeat(3_000))), unknown);
        refused(with(format!(r#"["{text}","#).repeat(2_000)), too_deep);
    }
    refused(with("[".repeat(1_999)), unknown);
    refused(with("[],".repeat(3_000)), unknown);
}

#[test]
fn one_game_is_written_as_an_object() {
    assert!(read("h8").write(Format::Json).unwrap().starts_with('{'));
}

#[test]
fn version_1_has_none_of_the_later_fields() {
    for field in [r#""connect":5"#, r#""tags":{"a":"b"}"#, r#""tree":{"end":0,"nodes":[{}]}"#] {
        let file = game(&[]).replace('}', &format!(",{field}}}"));
        refused(file, "line 1: JSON: connect, tags and tree need version 2");
    }
}

#[test]
fn a_node_that_cannot_be_in_a_tree_is_named() {
    let no_stones = json!({"black": [], "white": [], "empty": [], "to_move": "white"});
    for (nodes, problem) in [
        (json!([{"black": "h8"}]), "node 0 is the root"),
        (json!([{}, {}]), "node 1 needs an earlier node"),
        (json!([{}, {"parent": 0, "setup": no_stones}]), "node 1 has a setup that changes no"),
    ] {
        let mut file = to_value(Game::new()).unwrap();
        file["tree"] = json!({"end": 0, "nodes": nodes});
        refused(file.to_string(), &format!("line 1: JSON: {problem}"));
    }
}

#[test]
fn a_game_or_an_array_that_breaks_off_is_refused_on_its_line() {
    let game = game(&["h8"]);
    refused(&game[..game.len() - 1], "line 1: JSON: EOF");
    refused(format!("[\n{game}\nand more\n\n]"), "line 3: expected a comma");
}

#[test]
fn a_byte_that_is_no_text_between_games_does_not_cost_the_one_before() {
    let game = to_string(&read("h8")).unwrap();
    let file = [b"\xEF\xBB\xBF", game.as_bytes(), b"\xFF", game.as_bytes()].concat();
    assert_eq!(each(&file), ["h8", "error", "h8"]);
    refused(&file, "game 2, line 1: the text does not seem to be UTF-8");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_round_trips_through_serde(game in any_game()) {
        prop_assert_eq!(from_str::<Game>(&to_string(&game).unwrap()).unwrap(), game);
    }
}
