//! The names of Renju's 26 openings.

use std::collections::HashSet;

use gomoku_core::{Color, Game, OpeningRule, RenjuOpening, Rule, Symmetry};

use crate::common::*;

#[test]
fn every_start_that_renju_allows_has_one_of_the_26_names_however_it_is_turned() {
    let (start, mut names) = (opened(OpeningRule::Rif, "h8"), HashSet::new());
    for second in start.legal_actions() {
        let mut opening = start.clone();
        opening.act(second).unwrap();
        for third in opening.legal_actions() {
            let mut game = opening.game().clone();
            game.play(third.point().unwrap()).unwrap();
            let name = game.renju_opening().unwrap();
            assert!(
                Symmetry::ALL.iter().all(|&s| game.transformed(s).renju_opening() == Some(name))
            );
            names.insert(name);
        }
    }
    assert_eq!(names, RenjuOpening::ALL.into());
}

#[test]
fn a_game_knows_its_opening_by_the_first_three_moves() {
    let name = |moves, size| {
        let game = Game::from_moves(moves, size, Rule::Freestyle).unwrap();
        game.renju_opening().map(|it| format!("{it} {}", it.japanese()))
    };
    assert_eq!(name("h8 h9 h6 i10", 15).unwrap(), "D11 Zuisei 瑞星");
    assert_eq!(name("h8 g7 i7", 15).unwrap(), "I7 Hogetsu 浦月");
    assert_eq!(name("k11 j10 m13", 20).unwrap(), "I13 Suisei 彗星");
    for other in ["h8 h9", "h8 h10 h9", "h9 h10 h11", "h8 h9 k8"] {
        assert_eq!(name(other, 15), None);
    }
    let mut set_up = drawn(Rule::Renju, Color::Black, "X O");
    ["h8", "h9", "h10"].into_iter().for_each(|at| set_up.play(point(at)).unwrap());
    assert_eq!(set_up.renju_opening(), None);
}
