//! The titles and tags above move lists, and where one game of a file ends.

use gomoku_core::{ReadOptions, Record, Rule};

use crate::{each, games, names, read, refused, result};

#[test]
fn a_line_of_words_is_kept_as_a_title_or_a_tag() {
    for (header, name, value) in [
        ("[Black \"Ada\"]\nClub final", "title", "Club final"),
        ("Round 3: final", "title", "Round 3: final"),
        ("Connect the dots", "title", "Connect the dots"),
        ("2xAI", "title", "2xAI"),
        ("Score: 17", "score", "17"),
        ("[Starter \"black\"]", "starter", "black"),
        ("[Favourite \"white\"]", "favourite", "white"),
    ] {
        assert_eq!(read(format!("{header}\nh8")).tags().collect::<Vec<_>>(), [(name, value)]);
    }
    refused("[Club final]", "move 1: ");
}

#[test]
fn a_title_may_give_the_size_or_the_line_length() {
    for (title, board) in
        [("Size 9", (9, 5)), ("=== Final 9x9 ===", (9, 5)), ("Connect 4", (15, 4))]
    {
        let game = read(format!("{title}\nh8")).into_game();
        assert_eq!((game.size(), game.connect()), board, "{title}");
    }
}

#[test]
fn an_empty_tag_or_an_open_result_says_nothing() {
    assert_eq!(read("[Size \"\"] [Result \"*\"]\nh8"), read("h8"));
}

#[test]
fn a_result_that_is_stated_twice_keeps_its_reason() {
    for (above, below) in [("1-0", "B+T"), ("B+T", "1-0")] {
        assert_eq!(result(&read(format!("Result: {above}\nh8 {below}"))), "black on time");
    }
}

#[test]
fn the_words_around_a_rule_may_change_it_or_leave_it_unknown() {
    let rule = |text| {
        let record = Record::read(format!("Rule: {text}\nh8").as_bytes(), &ReadOptions::new());
        record.ok().map(|record| record.game().rule())
    };
    assert_eq!(rule("Vietnamese Caro"), Some(Rule::Caro));
    assert_eq!(rule("Caro with overline"), Some(Rule::CaroOverline));
    for text in ["freestyle, exactly five", "exact freestyle", "swap", "house Gomoku"] {
        assert_eq!(rule(text), None, "{text}");
    }
}

#[test]
fn a_header_ends_a_run_of_lists() {
    let file = b"h8i9\nh8h9\n[Size \"9\"]\na1 b1";
    let records = Record::read_all(file, &ReadOptions::new()).unwrap();
    assert_eq!(records.iter().map(|it| it.game().size()).collect::<Vec<_>>(), [15, 15, 9]);
}

#[test]
fn tags_with_no_moves_below_belong_to_the_one_game_above() {
    assert_eq!(names(&read("h8 i9\n[Black \"Ada\"]")).0, "Ada");
    refused("h8i9\nh8h9\n[Black \"Ada\"]", "game 3, line 2: these tags have no moves");
    assert_eq!(each("[Event \"Cup\"] Black: Ada h8"), ["error"]);
}

#[test]
fn a_field_within_a_comment_starts_no_game() {
    assert_eq!(games("h8 {Notes\nBlack: strong\n} i9"), ["h8i9"]);
    assert_eq!(games("h8 {Notes}\nBlack: Ada\ni9"), ["h8", "i9"]);
    assert_eq!(games("h8\n# Sad :-{\nBlack: Ada\ni9"), ["h8", "i9"]);
}

#[test]
fn mixed_lines_are_one_game_unless_most_are_lists_that_share_a_point() {
    assert_eq!(each("h8i9\nh9h10\na1 a2"), ["h8i9h9h10a1a2"]);
    assert_eq!(each("h8i9\nh8h10\na1 a2"), ["h8i9", "h8h10", "a1a2"]);
    assert_eq!(each("h8i9\nh8h10\na1 a2\nb1 b2"), ["error"]);
}
