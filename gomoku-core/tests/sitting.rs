//! What every frontend needs: a stone or a pass, ranking, and codes.

mod common;

use std::collections::BTreeSet;

use common::*;
use gomoku_core::Color::{Black, White};
use gomoku_core::{
    Engine, EngineError, Game, Level, Limits, Mode, ReadOptions, Record, Rule, Sitting, Unranked,
};

const AS_BLACK: Mode = Mode::Computer { person: Black };
const AS_WHITE: Mode = Mode::Computer { person: White };

#[test]
fn the_computer_passes_only_when_it_must() {
    let mut engine = Engine::new();
    let mut turn = |game: &Game| engine.move_or_pass(game, Limits::nodes(50));
    let stuck = Game::from_moves(include_str!("data/forced-pass.pos"), 7, Rule::Renju).unwrap();
    assert_eq!(turn(&stuck), Ok(None));
    let mut game = played(Rule::Freestyle, "a1 a2 b1 b2 c1 c2 d1 d2");
    assert_eq!(turn(&game), Ok(Some(point("e1"))));
    assert_eq!(game.play_or_pass(None).unwrap_err().code(), "pass-not-allowed");
    game.play_or_pass(Some(point("e1"))).unwrap();
    assert_eq!(turn(&game), Err(EngineError::GameOver));
}

#[test]
fn only_the_default_game_played_unaided_is_ranked() {
    let (usual, level) = (Sitting::new(AS_BLACK), |number| Level::new(number).ok());
    let with = |size, rule, connect| Game::with_connect(size, rule, connect).unwrap();
    let cases = [
        (Game::new(), usual, None),
        (Game::new(), usual.with_level(level(3)), None),
        (Game::new(), Sitting::new(Mode::TwoPlayers).with_level(level(1)), None),
        (Game::new(), usual.with_opened(true).with_assisted(true), Some("opened")),
        (drawn(Rule::Freestyle, Black, "X O"), usual, Some("opened")),
        (drawn(Rule::Freestyle, White, "."), usual, Some("opened")),
        (with(20, Rule::Freestyle, 5), usual, Some("size")),
        (with(15, Rule::Renju, 5), usual, Some("rule")),
        (with(15, Rule::Freestyle, 4), usual, Some("connect")),
        (Game::new(), Sitting::new(AS_WHITE), Some("color")),
        (Game::new(), usual.with_level(level(2)), Some("level")),
        (Game::new(), usual.with_assisted(true), Some("assisted")),
    ];
    for (game, sitting, code) in cases {
        assert_eq!(game.unranked(sitting).map(Unranked::code), code, "{sitting:?}");
    }
}

#[test]
fn a_cause_has_one_code_whichever_call_meets_it() {
    let mut game = played(Rule::Freestyle, "h8");
    assert_eq!(game.play(point("h8")).unwrap_err().code(), "taken");
    let read = Record::read(b"(;GM[4]SZ[15]\n;B[hh];W[hh])", &ReadOptions::new());
    assert_eq!(read.unwrap_err().code(), "taken");
    assert_eq!("11".parse::<Level>().unwrap_err().code(), "level");
}

/// The manual's tables are the promise: a code that is renamed, or is new, fails here.
#[test]
fn the_manual_lists_every_code_and_no_other() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/codes.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let listed = |headings: &[&str]| -> BTreeSet<&str> {
        let is_asked = |part: &&str| headings.iter().any(|heading| part.starts_with(heading));
        let rows = manual.split("\n## ").filter(is_asked).flat_map(str::lines);
        rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
    };
    let quoted = |source: &'static str, after: &str| -> BTreeSet<&str> {
        source.split(after).skip(1).filter_map(|rest| rest.split('"').next()).collect()
    };
    assert_eq!(listed(&["Errors", "Warnings"]), quoted(include_str!("../src/codes.rs"), "=> \""));
    assert_eq!(listed(&["Losses"]), quoted(include_str!("../src/record/loss.rs"), "=> (\""));
    assert_eq!(listed(&["Unranked"]), Unranked::ALL.iter().map(|it| it.code()).collect());
}
