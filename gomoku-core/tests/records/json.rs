//! Serde, and the JSON format that stands on it.

use gomoku_core::{Color, Format, Game, Point, ReadOptions, Record, Rule};
use proptest::prelude::*;
use serde_json::{Value, from_str, json, to_string, to_value};

use crate::common::{any_game, point, seeded};
use crate::{games, names, read, refused, result};

/// Users keep files like this one. It must open for ever, so never edit it.
const VERSION_1: &str = include_str!("../data/record-v1.json");

fn game(moves: &[&str]) -> String {
    json!({"version": 1, "size": 15, "rule": "freestyle", "moves": moves}).to_string()
}

#[test]
fn version_1_opens_and_is_what_is_written() {
    let record = read(VERSION_1);
    let game = record.game();
    assert_eq!((game.size(), game.rule(), game.first_to_move()), (19, Rule::Renju, Color::White));
    assert_eq!((game.setup().stone_count(), game.move_list()), (3, "j10passs19".into()));
    assert_eq!((names(&record), result(&record)), (("Ada", "白 [7d]"), "white on time".into()));
    assert_eq!(record.comments().collect::<Vec<_>>(), [(0, "A study."), (2, "Two\nlines.")]);
    assert_eq!(to_value(&record).unwrap(), from_str::<Value>(VERSION_1).unwrap());
    assert_eq!(&from_str::<Game>(VERSION_1).unwrap(), game);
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
    assert!(error(&VERSION_1.replace(": 1,", ": 2,")).starts_with("format version 2"));
}

#[test]
fn several_games_are_an_array_or_one_a_line() {
    let (one, two) = (game(&["h8"]), game(&["a1"]));
    assert_eq!(games(format!("[ {one} ,\n{two}]")), ["h8", "a1"]);
    assert_eq!(games(format!("{one}\n{two}\n")), ["h8", "a1"]);
    assert_eq!(games(format!("```json\n{one}\n```\n")), ["h8"]);
    refused(format!("[{one},\n{two}"), "game 2, line 2: the JSON array is cut short");
    refused(format!("[{one},\n"), "line 1: the JSON array is cut short");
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
    refused(r#"{"clocks": [], "version": 2}"#, "line 1: format version 2 is not supported");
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

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_round_trips_through_serde(game in any_game()) {
        prop_assert_eq!(from_str::<Game>(&to_string(&game).unwrap()).unwrap(), game);
    }
}
