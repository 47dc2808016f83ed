//! The referee and the score against known answers.

mod common;

use common::*;
use gomoku_core::Color::{Black, White};
use gomoku_core::{Foul, Game, Mode, MoveError, Rule, Status};

#[test]
fn recorded_games_give_their_result_winning_stones_and_scores() {
    for row in rows(include_str!("data/games.tsv")) {
        let moves = row[1].trim_start_matches('-');
        let game = Game::from_moves(moves, row[0].parse().unwrap(), Rule::Freestyle).unwrap();
        assert_eq!(game.status().to_string(), row[2], "{moves}");
        assert_eq!(game.winning_stones(), points(row[3]), "{moves}");
        assert_eq!(game.score(Mode::Computer { person: Black }), row[4].parse().ok(), "{moves}");
        assert_eq!(game.score(Mode::TwoPlayers), row[5].parse().ok(), "{moves}");
    }
}

#[test]
fn renju_positions_give_exactly_their_forbidden_points() {
    for row in rows(include_str!("data/forbidden.tsv")) {
        let game = played(Rule::Renju, row[0]);
        let found: Vec<_> = game.forbidden_points().iter().map(|&(point, _)| point).collect();
        assert_eq!(found, points(row[1]), "{}", row[0]);
    }
}

#[test]
fn a_stone_that_joins_two_runs_into_six_wins_only_where_overlines_count() {
    let diagram = "
        . X X X . X X .
        . O O . O . O O";
    for &rule in Rule::ALL {
        let mut game = drawn(rule, Black, diagram);
        game.play_allowing_foul(point("e2")).unwrap();
        let (status, stones) = match rule {
            Rule::Freestyle | Rule::CaroOverline => (Status::Won(Black), "b2 c2 d2 e2 f2 g2"),
            Rule::Renju => (Status::Won(White), "-"),
            _ => (Status::Ongoing, "-"),
        };
        assert_eq!((game.status(), game.winning_stones()), (status, points(stones)), "{rule}");
    }
}

#[test]
fn caro_overline_lets_six_win_between_two_blockers_but_not_five() {
    let mut six = drawn(Rule::CaroOverline, Black, "O X X X . X X O");
    six.play(point("e1")).unwrap();
    assert_eq!(six.winner(), Some(Black));
    let mut five = drawn(Rule::CaroOverline, Black, "O X X X . X O");
    five.play(point("e1")).unwrap();
    assert_eq!(five.status(), Status::Ongoing);
}

#[test]
fn each_forbidden_point_says_why() {
    let foul = |diagram, name| {
        let points = drawn(Rule::Renju, Black, diagram).forbidden_points();
        points.iter().find(|found| found.0 == point(name)).map(|found| found.1)
    };
    assert_eq!(foul("X X X . X X", "d1"), Some(Foul::Overline));
    assert_eq!(foul("X . X . X . X", "d1"), Some(Foul::DoubleFour));
    let two_threes = "
        . . . . X
        . . . . X
        . . X X .
        . . . . .
        . . . . .";
    assert_eq!(foul(two_threes, "e3"), Some(Foul::DoubleThree));
}

#[test]
fn a_forbidden_move_is_refused_unless_the_caller_allows_it_to_lose() {
    let mut game = drawn(Rule::Renju, Black, "X X X . X X");
    let before = game.clone();
    let error = game.play(point("d1")).unwrap_err();
    assert_eq!(error.to_string(), "move 1 (d1): the point is forbidden to Black (overline)");
    assert!(game.legal_moves().all(|legal| legal != point("d1")));
    assert_eq!(game, before);

    game.play_allowing_foul(point("d1")).unwrap();
    assert_eq!((game.winner(), game.foul()), (Some(White), Some((point("d1"), Foul::Overline))));
    game.undo();
    assert_eq!(game, before);
}

#[test]
fn two_passes_in_a_row_draw_and_only_renju_has_passes() {
    assert_eq!(played(Rule::Renju, "h8 pass i9 pass").status(), Status::Ongoing);
    assert_eq!(played(Rule::Renju, "h8 pass pass").status(), Status::Draw);
    let refused = MoveError::PassNotAllowed { number: 1, rule: Rule::Freestyle };
    assert_eq!(Game::new().pass(), Err(refused));
}

#[test]
fn a_person_playing_white_scores_for_whites_win() {
    let game = played(Rule::Freestyle, "a1h8a3i8a5j8a7k8a9l8");
    assert_eq!(game.score(Mode::Computer { person: White }), Some(960));
    assert_eq!(game.score(Mode::Computer { person: Black }), Some(10));
}

#[test]
fn caro_needs_exactly_five_with_an_end_that_no_opposing_stone_blocks() {
    let wins = |rule, diagram| {
        let mut game = drawn(rule, Black, diagram);
        game.play(point("d1")).unwrap();
        game.winner() == Some(Black)
    };
    for rule in [Rule::Caro, Rule::CaroOverline] {
        assert!(wins(rule, "O X X . X X ."));
        assert!(wins(rule, ". X X . X X O"));
        assert!(wins(rule, "X X X . X O"), "the edge does not block");
        assert!(!wins(rule, "O X X . X X O"));
        assert!(!wins(rule, ". X X . X . ."));
    }
}

#[test]
fn renju_forbids_nothing_to_white_and_nothing_after_the_end() {
    let mut game = drawn(Rule::Renju, White, "X X X . X X\n.\n.\nO O O . O O");
    assert_eq!(game.forbidden_points(), [(point("d4"), Foul::Overline)]);
    assert!(game.is_legal(point("d4")));
    game.play(point("d1")).unwrap();
    assert_eq!((game.winner(), game.forbidden_points()), (Some(White), vec![]));
    assert_eq!(drawn(Rule::Standard, Black, "X X X . X X").forbidden_points(), []);
}
