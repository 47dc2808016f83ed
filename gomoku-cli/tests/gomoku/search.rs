//! The subcommands that think: `analyze`, `solve`, `review` and `bench`.

use serde_json::{Value, json};

use crate::WON;
use crate::sandbox::{assert_has, feed, run};

/// Black has an open three and wins with an open four.
const OPEN_THREE: &str = "h8a1i8c1j8e1";

fn first_moves(answer: &Value) -> Vec<&str> {
    answer["lines"].as_array().unwrap().iter().map(|line| line["move"].as_str().unwrap()).collect()
}

#[test]
fn analyze_says_what_is_proven() {
    let analyze = |moves| run(&format!("analyze {moves} --nodes 5000 --json")).json();
    let won = analyze(OPEN_THREE);
    assert_eq!([&won["proven"], &won["lines"][0]["plies"]], [&json!("win"), &json!(3)]);
    assert_eq!(analyze("h8a1i8c1j8e1k8")["proven"], "loss");

    let quiet = analyze("h8i9");
    assert!(
        quiet["proven"].is_null() && quiet["ms"].is_u64() && quiet["lines"][0]["score"].is_i64()
    );
    assert!((1..=5000).contains(&quiet["nodes"].as_u64().unwrap()));
    assert_eq!(quiet["best"], quiet["lines"][0]["line"][0]);
}

#[test]
fn analyze_ranks_the_best_moves_or_the_given_ones() {
    let best = run("analyze h8i9 --best 3 --depth 3 --json").json();
    assert_eq!((first_moves(&best).len(), &best["depth"]), (3, &json!(3)));
    let given = run(&format!("analyze {OPEN_THREE} --moves a15,k8 --depth 3 --json")).json();
    assert_eq!(first_moves(&given), ["k8", "a15"]);
    let text = run(&format!("analyze {OPEN_THREE} --moves a15,k8 --depth 3")).text();
    assert_has(&text, " X  X  X <1>");
    assert_has(&text, "Best: k8");
}

#[test]
fn analyze_refuses_what_it_cannot_answer() {
    assert_has(&run(&format!("analyze {WON}")).error(), "over");
    assert_has(&run("analyze h8 --moves h8").error(), "already taken");
    assert_has(&run("analyze h8 --best 2 --level 1").error(), "--level");
}

#[test]
fn an_answer_does_not_depend_on_the_games_before_it() {
    for limit in ["--nodes 3000", "--level 2 --seed 7"] {
        let ran = feed(&format!("analyze - {limit} --json"), "h8i9j7\nh8i9\nh8i9j7\n");
        let answers = ran.answers();
        for field in ["nodes", "lines"] {
            assert_eq!(answers[0][field], answers[2][field]);
        }
    }
}

#[test]
fn bench_counts_the_same_nodes_every_time_under_every_rule() {
    let nodes = |rule| run(&format!("bench --rule {rule} --depth 3 --json")).json()["nodes"].take();
    for rule in gomoku_core::Rule::ALL {
        assert!(nodes(rule).as_u64().unwrap() > 0);
    }
    let text = run("bench --depth 3").text();
    assert_has(&text, &format!("nodes: {}\n", nodes(&gomoku_core::Rule::Freestyle)));
    assert_has(&text, "nodes per second: ");
}
