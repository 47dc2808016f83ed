//! What a picture shows, and where.

use gomoku_core::{Color, Game, Rule, Svg};

use crate::common::{drawn, played, point};

fn lines_with<'a>(picture: &'a str, class: &str) -> Vec<&'a str> {
    picture.lines().filter(|line| line.contains(&format!("class=\"{class}\""))).collect()
}

#[test]
fn row_one_is_at_the_bottom_and_the_last_move_is_marked() {
    let picture = Svg::new(&played(Rule::Freestyle, "a1o15")).to_string();
    assert!(lines_with(&picture, "black")[0].contains(r#"cx="48" cy="608""#));
    assert!(lines_with(&picture, "white")[0].contains(r#"cx="608" cy="48""#));
    assert!(lines_with(&picture, "last")[0].contains(r#"cx="608" cy="48""#));
    assert!(lines_with(&picture, "number").is_empty());
}

#[test]
fn the_winning_stones_are_ringed() {
    let picture = Svg::new(&played(Rule::Freestyle, "h8a1i8a2j8a3k8a4l8")).to_string();
    assert_eq!(lines_with(&picture, "winning").len(), 5);
    assert!(picture.contains("black has won"));
}

#[test]
fn numbers_count_passes_and_skip_setup_stones() {
    let mut game = drawn(Rule::Renju, Color::Black, "X O");
    game.play(point("h8")).unwrap();
    game.pass().unwrap();
    game.play(point("h9")).unwrap();
    let picture = Svg::new(&game).with_move_numbers(true).to_string();
    assert!(matches!(lines_with(&picture, "number")[..], [first] if first.contains(">1<")));
    assert!(lines_with(&picture, "number last")[0].contains(">3<"));
}

#[test]
fn forbidden_points_are_crossed_on_blacks_turn() {
    let crosses =
        |moves| lines_with(&Svg::new(&played(Rule::Renju, moves)).to_string(), "forbidden").len();
    assert_eq!((crosses("h8a1i8a3j9a5j10"), crosses("h8a1i8a3j9a5j10a7")), (0, 1));
}

#[test]
fn every_size_has_its_coordinates_on_both_sides() {
    for size in 5..=22 {
        let picture = Svg::new(&Game::with_rule(size, Rule::Freestyle).unwrap()).to_string();
        assert_eq!(picture.matches("<text").count(), 4 * usize::from(size));
        assert_eq!(picture.matches("<g").count(), picture.matches("</g>").count());
    }
}
