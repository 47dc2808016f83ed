//! The core's tables of right answers hold through the command too.

use serde_json::{Value, json};

use crate::rows;
use crate::sandbox::run;

#[test]
fn every_reported_fault_is_absent() {
    for row in rows(include_str!("../../../gomoku-core/tests/data/reports.tsv")) {
        let [rule, moves, ask, expect, why] = row[..] else { panic!("{row:?}") };
        let command = if ask.ends_with("best") { "analyze --nodes 20000" } else { "show" };
        let ran = run(&format!("{command} {moves} --rule {rule} --json"));
        let answer = ran.answers().remove(0);
        assert_eq!(ran.status, i32::from(ask == "error"), "{why}: {answer}");
        let is_forbidden = || answer["forbidden"].as_array().unwrap().contains(&json!(expect));
        let holds = match ask {
            "best" | "result" => answer[ask] == expect,
            "not_best" => answer["best"].as_str().unwrap() != expect,
            "error" => answer["error"].is_string(),
            "forbidden" => is_forbidden(),
            "allowed" => !is_forbidden(),
            _ => panic!("unknown question {ask}"),
        };
        assert!(holds, "{why}: {answer}");
    }
}

#[test]
fn every_game_has_its_result_winning_stones_and_scores() {
    for row in rows(include_str!("../../../gomoku-core/tests/data/games.tsv")) {
        let [size, moves, result, winning, computer, two] = row[..] else { panic!("{row:?}") };
        let shown = run(&format!("show {moves} --size {size} --json")).json();
        let winning: Vec<_> = winning.split(' ').filter(|stone| *stone != "-").collect();
        let points = computer.parse::<u32>().map_or(
            Value::Null,
            |computer| json!({"computer": computer, "two_players": two.parse::<u32>().unwrap()}),
        );
        let found = [&shown["result"], &shown["winning"], &shown["points"]];
        assert_eq!(found, [&json!(result), &json!(winning), &points], "{moves}");
    }
}
