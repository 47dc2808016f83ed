//! Ways to write positions and records in tests.
#![allow(dead_code, reason = "each test file uses its own share")]

use std::vec::Vec;

use gomoku_core::{Board, Color, Format, Game, Opening, OpeningAction, OpeningRule, Point, Rule};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The formats that keep all that a record holds.
pub fn whole_formats() -> impl Iterator<Item = Format> {
    [Format::Sgf].into_iter().chain(cfg!(feature = "serde").then_some(Format::Json))
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// Points separated by spaces, sorted; `-` is none.
pub fn points(names: &str) -> Vec<Point> {
    let mut points: Vec<_> = names.split_whitespace().filter(|n| *n != "-").map(point).collect();
    points.sort();
    points
}

/// A move list played on 15×15.
pub fn played(rule: Rule, moves: &str) -> Game {
    Game::from_moves(moves, 15, rule).unwrap()
}

/// A move list played in a game that `connect` in a row wins.
pub fn connecting(size: u8, rule: Rule, connect: u8, moves: &str) -> Game {
    Game::from_moves_with_connect(moves, size, rule, connect).unwrap()
}

/// Actions separated by commas.
pub fn actions(text: &str) -> Vec<OpeningAction> {
    text.split_terminator(',').map(|action| action.parse().unwrap()).collect()
}

/// An opening on 15×15 under its usual rule, after these actions.
pub fn opened(rule: OpeningRule, text: &str) -> Opening {
    let mut opening = Opening::new(rule, 15, rule.usual_rule()).unwrap();
    actions(text).into_iter().for_each(|action| opening.act(action).unwrap());
    opening
}

/// The bottom left corner of a 15×15 board, drawn with `X`, `O` and `.`.
pub fn board(diagram: &str) -> Board {
    let mut board = Board::default();
    for (y, row) in diagram.trim().lines().rev().enumerate() {
        for (x, mark) in row.split_whitespace().enumerate() {
            let color = match mark {
                "X" => Color::Black,
                "O" => Color::White,
                _ => continue,
            };
            board.place(Point::new(x as u8, y as u8), color).unwrap();
        }
    }
    board
}

/// A drawn position, as for [`board`].
pub fn drawn(rule: Rule, to_move: Color, diagram: &str) -> Game {
    Game::from_board(board(diagram), rule, to_move).unwrap()
}

/// The rows of a tab-separated file, without its header.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Settings for a property test that gives the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Legal games of every rule and size, crowded into a patch so that they are full of threats.
pub fn any_game() -> impl Strategy<Value = Game> {
    let tries = prop::collection::vec((0..8u8, 0..8u8, 0..40u8), 0..70);
    (5..=22u8, prop::sample::select(Rule::ALL), any::<(u8, u8)>(), tries).prop_map(
        |(size, rule, (left, bottom), tries)| {
            let mut game = Game::with_rule(size, rule).unwrap();
            let room = size.saturating_sub(8) + 1;
            for (x, y, roll) in tries {
                let point = Point::new(left % room + x, bottom % room + y);
                // A refused try changes nothing, and the next one is made.
                let _ = if roll == 0 { game.pass() } else { game.play(point) };
            }
            game
        },
    )
}
