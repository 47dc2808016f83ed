//! Finding a position, and what was played in it.

use gomoku_core::{Explorer, ReadOptions, Record, Rule, Symmetry};
use proptest::prelude::*;

use crate::common::{any_game, played, seeded};
use crate::{node, read};

/// Each next move with its count, wins, draws and losses.
fn next_moves(position: &str, file: &str) -> Vec<String> {
    let mut explorer = Explorer::new(&played(Rule::Freestyle, position));
    for record in Record::read_all(file.as_bytes(), &ReadOptions::new()).unwrap() {
        explorer.add(&record);
    }
    let row = |it: gomoku_core::NextMove| {
        let results = format!("+{} ={} -{}", it.wins(), it.draws(), it.losses());
        format!("{} {} {results}", it.point().unwrap(), it.count())
    };
    explorer.next_moves().into_iter().map(row).collect()
}

#[test]
fn a_position_is_found_by_any_order_of_moves_and_in_variations() {
    let record = read("(;B[hh](;W[ig];B[hf])(;W[gg];B[hf])(;W[ig];B[aa]))");
    let found = record.find(&played(Rule::Renju, "h10i9h8"));
    let nodes: Vec<_> = found.iter().map(|it| it.node()).collect();
    assert_eq!(nodes, [node(&record, "h8 i9 h10"), node(&record, "h8 g9 h10")]);
}

#[test]
fn the_colours_the_turn_and_the_size_must_match() {
    let position = played(Rule::Freestyle, "h8i9");
    for other in ["i9h8", "(;AB[hh]AW[ig]PL[W])", "Size: 19\nh8i9", "h8"] {
        assert_eq!(read(other).find(&position), [], "{other}");
    }
    assert_eq!(read("(;B[aa];AE[aa]AB[hh]AW[ig]PL[B])").find(&position).len(), 1);
}

#[test]
fn next_moves_are_turned_to_the_position_asked_for_and_scored_for_the_mover() {
    let file = "Black: A\nh8 i9 h10 a1 0-1\nBlack: B\nh8 g9 h10 o1 1/2-1/2\n\
        Black: C\nh10 i9 h8 a1 0-1\nBlack: D\nh8 i9 h10 h9 1-0\nBlack: E\nh8 i9 h10 h9";
    assert_eq!(next_moves("h8i9h10", file), ["a1 3 +2 =1 -0", "h9 2 +0 =0 -1"]);
}

#[test]
fn moves_that_the_position_makes_alike_are_one_and_a_variation_has_no_result() {
    let file = "(;RE[B+];B[hh](;W[ig])(;W[gi])(;W[hg]))(;RE[W+];B[hh];W[gg])";
    assert_eq!(next_moves("h8", file), ["i9 2 +1 =0 -1", "h9 1 +0 =0 -0"]);
}

#[test]
fn a_score_counts_a_draw_as_half_and_needs_a_result() {
    let score = |results: &str| {
        let mut explorer = Explorer::new(&played(Rule::Freestyle, ""));
        for result in results.split(' ') {
            explorer.add(&read(format!("(;RE[{result}];B[hh])")));
        }
        explorer.next_moves()[0].score()
    };
    assert_eq!((score("B+ B+ B+ B+ 0 0 0 W+ ?"), score("?")), (Some(5.5 / 8.0), None));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_is_found_in_each_symmetry(game in any_game(), symmetry in 0..8usize) {
        let asked = game.transformed(Symmetry::ALL[symmetry]);
        let record = Record::new(game);
        let found = *record.find(&asked).last().unwrap();
        prop_assert_eq!(found.node(), record.end().id());
        prop_assert_eq!(&asked.board().transformed(found.symmetry()), record.game().board());
    }
}
