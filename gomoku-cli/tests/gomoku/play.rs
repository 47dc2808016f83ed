//! `gomoku play`, line by line. tools/checks/terminal.sh plays on the full screen.

use crate::sandbox::{Sandbox, assert_has, feed};
use crate::{DOUBLE_FOUR, WON};

/// The moves of the game that was left unfinished.
fn moves_left(transcript: &str) -> &str {
    transcript.rsplit("To resume: gomoku play ").next().unwrap().split(' ').next().unwrap()
}

#[test]
fn two_players_finish_a_game_in_plain_text_and_get_the_score() {
    let text = feed("play --two-players", "h8\nh9\ni8\ni9\nj8\nj9\nk8\nk9\nl8\na1\n").text();
    assert_has(&text, "Black wins with h8 i8 j8 k8 l8. Score: 964.");
    assert_has(&text, "the game is already over");
    assert!(text.is_ascii() && !text.contains('\x1b'));
}

#[test]
fn the_score_against_the_computer_depends_on_who_won() {
    let before_the_five = WON.strip_suffix("l8").unwrap();
    assert_has(&feed(&format!("play {before_the_five}"), "l8\n").text(), "You win! Score: 964.");
    let lost = feed(&format!("play {before_the_five} --color white"), "").text();
    assert_has(&lost, "You lose. Score: 9.");
}

#[test]
fn a_mistake_is_explained_and_changes_nothing() {
    let text = feed("play --two-players", b"undo\nh8\nh8\np1\npass\nwhat\n\xff\n\ni9\n").text();
    for reason in ["no move to take", "already taken", "off the 15x15", "not allow a pass", "what"]
    {
        assert_has(&text, reason);
    }
    assert_eq!(moves_left(&text), "h8i9");
}

#[test]
fn undo_takes_back_the_computers_answer_too() {
    let text = feed("play h8i9", "a1\nundo\n").text();
    assert_has(&text, "X You   O Computer, level 3");
    assert_has(&text, "The computer played");
    assert_eq!(moves_left(&text), "h8i9");
    assert_eq!(moves_left(&feed("play h8i9 --two-players", "undo\n").text()), "h8");
    assert_has(&feed("play --colour white", "undo\n").text(), "no move to take back");
}

#[test]
fn renju_refuses_a_forbidden_point_and_allows_passing() {
    let arguments = format!("play {DOUBLE_FOUR} --rule renju --two-players");
    let text = feed(&arguments, "h8\npass\npass\n").text();
    assert_has(&text, "Forbidden to Black: h8 (double four).");
    assert_has(&text, "the point is forbidden to Black");
    assert_has(&text, "A draw: both sides have passed. Score: 200.");
}

#[test]
fn a_hint_gives_a_move_and_its_reason() {
    assert_has(
        &feed("play h8a1i8c1k8e1l8 --nodes 2000", "hint\n").text(),
        "Hint: j8 blocks a four",
    );
}

#[test]
fn an_undo_or_a_hint_does_not_change_the_computers_answers() {
    let end = |typed: &str| {
        let text = feed("play --level 8 --nodes 3000 --seed 1", typed).text();
        text.lines().last().unwrap().to_owned()
    };
    let plain = end("h8\nd4\nd12\n");
    assert_has(&plain, "h8");
    assert_eq!(end("h8\nundo\nh8\nd4\nundo\nhint\nd4\nd12\nundo\nd12\n"), plain);
}

#[test]
fn each_game_draws_a_seed_and_that_seed_repeats_it() {
    let seeds = |text: &str| -> Vec<String> {
        text.lines().filter_map(|line| Some(line.split_once(", seed ")?.1.to_owned())).collect()
    };
    let typed = "h8\na1\no1\na15\n";
    let first = feed("play", typed).text();
    assert_eq!(feed(&format!("play --seed {}", seeds(&first)[0]), typed).text(), first);

    let again = seeds(&feed("play", "h8\nnew\n").text());
    assert!(again[0] != seeds(&first)[0] && again[0] != again[2]);
}

#[test]
fn a_saved_game_resumes_with_its_rule_size_side_and_level() {
    let sandbox = Sandbox::new();
    let left =
        sandbox.feed("play --rule caro --size 11 --level 2 --color white", "a1\nsave\n").text();
    assert_has(&left, "Saved to gomoku-1.sgf.");
    let resumed = sandbox.feed("play gomoku-1.sgf", "save\n").text();
    assert_has(&resumed, "caro, 11x11");
    assert_has(&resumed, "X Computer, level 2   O You");
    assert_eq!(moves_left(&resumed), moves_left(&left));
    assert_eq!(sandbox.names(), ["gomoku-1.sgf"]);

    sandbox.feed("play --two-players", "h8\nsave two.json\n").text();
    assert_has(&sandbox.run("play two.json").text(), "X Player 1   O Player 2");
}

#[test]
fn another_line_length_lasts_through_a_new_game_a_save_and_the_resume_command() {
    let sandbox = Sandbox::new();
    let typed = "a1\nb1\na2\nb2\na3\nnew\nb2\nsave\n";
    let text = sandbox.feed("play --two-players --size 3 --connect 3", typed).text();
    assert_has(&text, "Black wins with a1 a2 a3.");
    assert!(text.ends_with("play b2 --two-players --rule freestyle --size 3 --connect 3\n"));
    assert_has(&sandbox.run("play gomoku-1.sgf").text(), "3x3, 3 in a row");
}

#[test]
fn the_resume_command_keeps_setup_stones() {
    let left = feed("play (;SZ[9]AB[aa][bb]AW[cc]PL[W]) --two-players", "e5\n").text();
    let shown = feed(&format!("show {} --json", moves_left(&left).trim_matches('"')), "").json();
    assert_eq!(shown["setup"], serde_json::json!({"black": ["b8", "a9"], "white": ["c7"]}));
    assert_eq!((&shown["moves"], &shown["to_move"]), (&"e5".into(), &"black".into()));
}

#[test]
fn the_game_to_resume_may_be_the_first_line_of_input() {
    assert_eq!(moves_left(&feed("play - --two-players", "h8i9\nj10\n").text()), "h8i9j10");
}

#[test]
fn the_computer_passes_when_renju_leaves_it_no_point() {
    let stuck = include_str!("../../../gomoku-core/tests/data/forced-pass.pos").trim();
    let text = feed(&format!("play {stuck} --rule renju --size 7 --color white"), "").text();
    assert_has(&text, "The computer passed.");
}
