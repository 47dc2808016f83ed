//! Move lists as people type them.

use gomoku_core::{Color, Game, ReadOptions, Record, Rule, StatedResult, Status};

use crate::{each, games, has_details, lines, names, read, refused, result, survives, warnings};

#[test]
fn every_way_to_type_a_list_gives_the_same_game() {
    for list in [
        "h8i9j10",
        "H8I9J10\n",
        " h8 i9\tj10 ",
        "h8,i9, j10,",
        "h8-i9 - j10",
        "h8_i9_j10",
        "h8;i9;j10",
        "h8\ni9\n\nj10\n",
        "h8\ri9\rj10",
        "h8 → i9 -> j10",
        "h08 i09 j10",
        "1. h8 2. i9 3. j10",
        "1.h8 i9 2.j10",
        "1) h8\n2) i9\n3) j10",
        "(1) h8 (2) i9 #3 j10",
        "1 h8 2 i9 3 j10",
        "1. h8 1... i9 2. j10",
        "move,point\n1,h8\n2,i9\n3,j10\n,\n",
        "1-h8-2-i9-3-j10",
        "h8! i9?! j10.",
        r#"["h8", "i9", "j10"]"#,
        "ｈ８，ｉ９、ｊ１０",
        "h8\u{a0}i9–j10",
        "Moves: h8 i9 j10",
        "Black: h8\nWhite: i9\nBlack: j10",
        "h8 i9 j10 1-0",
        "h8 i9 j10 *",
        "Me vs AI\nh8 i9 j10",
        "h8 i9 j10 1-0\ngg",
        "Game 3: h8 i9 j10",
        "h8i9j10\nBlack wins\nThanks for the game",
        "1. h8 i9 2. white -- 3. j10 black",
        "1. h8\n2. i9\n3. --\n4. j10",
        "Piskvork 2024\nh8i9j10",
        "Piskvork xtra\nh8i9j10",
        "Club final\n[Event \"a1 b2\"] h8 i9 j10",
        "[Event \"a1 b2\"] h8 i9 j10",
        "Final (USA)\nh8i9j10",
        "Final ([1])\nh8i9j10",
        "h8 {a1 was\nthe other idea} i9 j10",
        "Club final, round 2\n==========\n2024-05-01\n\nh8i9j10",
        "# a1 b2\nh8i9\n// c3\nj10",
        "Opening: D4\nh8 i9 j10",
        "Gomoku 15x15\nh8 i9 j10",
        "五子棋对局\nh8i9j10",
        "[Event \"a1 b2\"] [Round \"3\"]\n\n1. h8 i9 2. j10 0-1",
    ] {
        assert_eq!(games(list), ["h8i9j10"], "{list}");
        assert_eq!(Game::from_moves(list, 15, Rule::Freestyle).unwrap().move_list(), "h8i9j10");
    }
}

#[test]
fn a_slip_is_an_error_and_never_another_game() {
    refused("h8 i9 xx j10", "move 3: \"xx\" is not a move");
    refused("h8 9 j10", "move 2: \"9\" is not a move");
    refused("h8 i0", "move 2: \"i0\" is not a move");
    refused("h8i9jj10\nk11", "line 1: move 3: \"jj10\" is not a move");
    refused("hh8\ni9\nj10", "line 1: move 1: \"hh8\" is not a move");
    refused("h8 the usual first move\ni9", "line 1: move 2: \"the\" is not a move");
    refused("h8\ni9\noops\nj10", "line 3: move 3: \"oops\" is not a move");
    refused("1. h8 2. i9 4. k11", "move 3 is numbered 4");
    refused("h8 i9 (g7 g8) j10", "move 3: \"(g7\" is not a move");
    refused("h8 black wins i9", "move 2: \"wins\" is not a move");
    refused("h8 {open\ni9", "line 1: a comment opens");
    refused("h8 i9 1-0\nh7 i6 0-1", "line 2: more moves follow the result");
    refused("Table: C3\nh8 i9", "line 1: move 1: \"Table\" is not a move");
    refused("Our first stone: h8\ni9", "line 1: move 1: \"Our\" is not a move");
    refused("hi\ni9", "line 1: move 1:");
    refused("hello", "move 1: \"hello\" is not a move");
    refused("Dear reader: hello", "move 1:");
    refused("???", "move 1:");
    refused(" \n\n", "the file holds no game");
}

#[test]
fn an_illegal_move_is_named() {
    refused("h8\ni9\nh8", "line 3: move 3 (h8): the point is already taken");
    refused("h8\r\ni9\rh8", "line 3: move 3");
    refused("h8p1", "move 2 (p1): the point is off the 15x15 board");
    refused("h8h9i8i9j8j9k8k9l8l9", "move 10: the game is already over");
    refused("h8 pass", "move 2 (pass): the freestyle rule does not allow a pass");
}

#[test]
fn nothing_or_a_dash_is_a_game_with_no_moves() {
    assert_eq!(Game::from_moves("", 15, Rule::Freestyle), Ok(Game::new()));
    assert_eq!(read("-\n").game(), &Game::new());
}

#[test]
fn passes_need_no_separators() {
    let game = Game::from_moves("h8passi9PASSpass", 15, Rule::Renju).unwrap();
    assert_eq!((game.history().len(), game.status()), (5, Status::Draw));
}

#[test]
fn a_forbidden_move_ends_the_game() {
    let game = Game::from_moves("g8a1i8a3h7a5h9a7h8", 15, Rule::Renju).unwrap();
    assert_eq!(game.winner(), Some(Color::White));
}

#[test]
fn a_file_is_several_games_only_if_every_line_is_an_unseparated_list() {
    assert_eq!(games("h8i9\r\n\r\nH8G7F6"), ["h8i9", "h8g7f6"]);
    assert_eq!(games("My openings\nh8i9\n# sharp\nh8g7\n"), ["h8i9", "h8g7"]);
    assert_eq!(games("h8i9\nj10"), ["h8i9j10"]);
    assert_eq!(games("h8 i9\nj10k11"), ["h8i9j10k11"]);
    refused("h8i9\nh8h8", "game 2, line 2: move 2 (h8): the point is already taken");
}

#[test]
fn the_header_of_several_games_holds_for_each() {
    let file = "[Event \"Final\"]\nSize: 20\nRule: Renju\nh8i9\nt20s19";
    for record in Record::read_all(file.as_bytes(), &ReadOptions::new()).unwrap() {
        assert_eq!((record.game().size(), record.game().rule()), (20, Rule::Renju));
    }
    assert!(has_details(file));
}

#[test]
fn the_games_after_a_bad_one_are_still_read() {
    let each = Record::read_each(b"h8i9\nh8h8\ng7g7\na1b2", &ReadOptions::new()).unwrap();
    let lines: Vec<_> = each.map(|record| record.err().and_then(|error| error.line())).collect();
    assert_eq!(lines, [None, Some(2), Some(3), None]);
}

#[test]
fn tags_give_names_result_size_and_rule() {
    let record = read(
        "[Black \"Ada \\\"A\\\"\"]\n[White \"Bo\"]\n[Result \"0-1\"]\nSize: 20x20\nRule: Renju\n\
         {a study} t20 {the corner}",
    );
    assert_eq!((names(&record), result(&record)), (("Ada \"A\"", "Bo"), "white".into()));
    assert_eq!((record.game().size(), record.game().rule()), (20, Rule::Renju));
    assert_eq!(record.comments().collect::<Vec<_>>(), [(0, "a study"), (1, "the corner")]);
}

#[test]
fn a_result_after_the_moves_is_kept_apart_from_the_board() {
    for (ending, stated) in [
        ("1-0", "black"),
        ("0:1", "white"),
        ("(1 - 0)", "black"),
        ("1/2-1/2", "draw"),
        ("½–½", "draw"),
        ("Draw.", "draw"),
        ("B+", "black"),
        ("W+Resign", "white by resignation"),
        ("B+T", "black on time"),
        ("White resigns", "black by resignation"),
        ("resign", "white by resignation"),
        ("\nResult: white", "white"),
        ("黑胜", "black"),
        ("black wins by forfeit", "black by forfeit"),
        ("1-0 (on time)", "black on time"),
        ("*", "-"),
        ("white", "-"),
    ] {
        let record = read(format!("h8 i9 {ending}"));
        assert_eq!(result(&record), stated, "{ending}");
        assert_eq!(record.game().status(), Status::Ongoing);
    }
}

#[test]
fn a_long_text_is_not_a_result() {
    let long = format!("1-0 {}", "agreed ".repeat(100));
    assert!(long[..10].parse::<StatedResult>().is_ok() && long.parse::<StatedResult>().is_err());
}

#[test]
fn a_tag_has_a_plain_key_and_a_value_that_runs_to_its_bracket() {
    for (tags, name) in [
        (r#"[Black "Ada "the rook" Lo"]"#, r#"Ada "the rook" Lo"#),
        (r#"[Black "club\ada\\bo"]"#, r"club\ada\bo"),
        (r#"[Time_Control2 "a1"] [Black “Ada” ]"#, "Ada"),
        ("[a note on \"this\"] [Black \"Bo\"]\n[White \"Cy\"]", "-"),
    ] {
        assert_eq!(names(&read(format!("{tags}\nh8 i9"))).0, name, "{tags}");
    }
    assert_eq!(games(r#"["h8"]"#), ["h8"]);
    assert_eq!(games("[Black \"Ada\"]"), [""]);
}

#[test]
fn a_line_with_a_colon_is_a_field_unless_it_holds_the_moves() {
    assert_eq!(read("Board size: 20\nh8").game().size(), 20);
    assert_eq!(["Board: 19x19\nh8", "Board: 3\nh8"].map(|it| read(it).game().size()), [19, 15]);
    assert_eq!(names(&read("Black: Ada from B2\nh8")).0, "Ada from B2");
    for (list, moves) in [
        ("Moves: h8", "h8"),
        ("Black: D4\nWhite: I9", "d4i9"),
        ("Opening: I7\nh8", "h8"),
        ("Opening: D4 E5\nh8", "d4e5h8"),
        ("Black:\nh8", "h8"),
    ] {
        assert_eq!(games(list), [moves], "{list}");
    }
    refused("Opening: H8\ni9", "line 1: move 1: \"Opening\" is not a move");
}

#[test]
fn a_word_that_only_starts_like_a_move_is_none() {
    let renju = |list: &str| Game::from_moves(list, 15, Rule::Renju).map(|game| game.move_list());
    assert_eq!(renju("h8 pass, i9 pass j10").unwrap(), "h8passi9passj10");
    for word in ["passive", "passe", "pass12", "15x15", "2x", "Black2"] {
        let error = renju(&format!("h8 {word} i9")).unwrap_err().to_string();
        assert!(error.starts_with("move 2: "), "{word}: {error}");
    }
}

#[test]
fn a_title_holds_no_move() {
    for title in ["对局", "Me vs"] {
        assert_eq!(games(format!("{title}\nh8 i9 j10")), ["h8i9j10"], "{title}");
    }
    for slip in ["Our game at C3", "é", "x", "ab3 c3", "Me vs x", "a1 Me vs"] {
        refused(format!("{slip}\nh8 i9"), "line 1: move ");
    }
}

#[test]
fn a_code_fence_alone_is_refused_for_what_it_holds() {
    refused("```", "move 1: \"```\" is not a move");
}

#[test]
fn a_first_line_of_moves_or_slips_is_no_label_or_title() {
    assert_eq!(games("h8: i9 j10"), ["h8i9j10"]);
    refused("hh8 ii9\nj10", "line 1: move 1: \"hh8\" is not a move");
    refused("h8 2x", "move 2: \"2x\" is not a move");
}

#[test]
fn colours_numbers_and_results_must_agree_with_the_moves() {
    refused("Black: h8 i8\nWhite: h9 i9", "line 1: move 2 (i8): it has no colour");
    refused("White: i9\nBlack: h8", "line 1: move 1 (i9): it is given to white");
    refused("h8 i9 white j10", "move 3 (j10): it is given to white");
    refused("Black opens at h8\nh9 i8", "line 1: move 1: \"opens\" is not a move");
    refused("White moves first\nh9 i8", "line 1: move 1: \"moves\" is not a move");
    refused("1. h8 h9\n3. j8 j9", "line 2: move 3 is numbered 3");
    refused("1. h8 h9 2. i8 3. j8 j9", "move 4 is numbered 3");
    refused("h8 i9 1-0\nThen Ada against Bob: g7 f6", "line 2: more moves follow the result");
    refused("[Result \"1-0\"]\nh8 i9 0-1", "line 2: the result is both black and white");
    refused("h8h9i8i9j8j9k8k9l8 0-1", "the result is stated as white, but black won on the board");
    refused("h8 i9 1-0 0-1", "move 3: \"1\" is not a move");
    refused("Score: 0-1\nh8 i9 1-0", "line 2: the result is both white and black");
    refused("First: White\nh8 i9", "line 1: White is said to move first");
    refused("h8 i9 draw offered", "move 3: \"draw\" is not a move");
    refused("Black: Ada\nBlack: Bo\nh8", "line 2: black is given twice");
}

#[test]
fn a_rule_is_known_or_is_an_error_that_names_the_option() {
    assert_eq!(read("Rule: Renju, free opening\nh8").game().rule(), Rule::Renju);
    refused("Rule: Rnju\nh8", "line 1: the rule \"Rnju\" is not known: give the rule option");
    let record = Record::read(b"Rule: Rnju\nh8", &ReadOptions::new().with_rule(Rule::Renju));
    assert_eq!(record.unwrap().tag("rules"), Some("Rnju"));
}

#[test]
fn lines_that_also_read_as_one_game_get_a_warning_and_an_option() {
    let file = "h8h9i8i9j8\nj9k8k9l8";
    assert_eq!(games(file).len(), 2);
    assert!(warnings(&read(file)).contains("the one-game option"));
    assert_eq!(warnings(&read("h8i9\nh8h9")), "");
    let one = Record::read_all(file.as_bytes(), &ReadOptions::new().with_one_game()).unwrap();
    assert_eq!((one.len(), one[0].game().winner()), (1, Some(Color::Black)));
}

#[test]
fn a_game_that_goes_on_after_a_foul_is_cut_there_and_keeps_the_rest() {
    let record = read("Rule: Renju\ng8a1i8a3h7a5h9a7h8b1b2");
    assert_eq!(record.game().move_list(), "g8a1i8a3h7a5h9a7h8");
    assert_eq!(lines(&record), ["g8a1i8a3h7a5h9a7h8b1b2"]);
    let warning = "play went on after move 9 (h8), a foul (double three): the game is cut there";
    assert_eq!(warnings(&record), warning);
    survives(&record);
}

#[test]
fn each_header_starts_a_game_and_a_bad_one_costs_only_itself() {
    let file =
        "[Black \"Ada\"]\n1. h8 i9 0-1\n\n[Black \"Bo\"]\nh8 oops\n[Black \"Cy\"]\n1. a1 1-0";
    assert_eq!(each(file), ["h8i9", "error", "a1"]);
    assert_eq!(each("h8i9\nh8h9\nh8oops\nh8g7"), ["h8i9", "h8h9", "error", "h8g7"]);
    assert_eq!(names(&read("[Black \"Ada\"]\nh8i9j10\ng7f6")).0, "Ada");
}

#[test]
fn marks_of_an_opening_and_a_lone_number_leave_the_moves_as_they_are() {
    for list in [
        "1. h8 i9 j10 a1 a2",
        "1. h8 2. i9 3. j10 swap 4. a1 5. a2",
        "1.h8 2.i9 3.j10 4.-- 5.a1 6.a2",
        "black h8 white i9 black j10 white a1 black a2 white",
    ] {
        assert_eq!(games(list), ["h8i9j10a1a2"], "{list}");
    }
}

#[test]
fn a_stray_number_colour_or_mark_is_named() {
    for (list, error) in [
        ("1. h8 2. i9 j10", "move 3 or one before it lacks its number"),
        ("h8 3. i9", "move 2 is numbered 3"),
        ("1 h8 5 i9", "move 2 is numbered 5"),
        ("h8 i9 0", "move 3: \"0\" is not a move"),
        ("black", "move 1: \"black\" is not a move"),
        ("black black h8", "move 1: \"black\" is not a move"),
        ("h8 i9 a1 a2 a3 a4 a5 white", "move 8: \"white\" is not a move"),
        ("h8 i9 a1 a2 a3 a4 swap a5", "move 7: \"swap\" is not a move"),
        ("black h8 i9", "move 2 (i9): it has no colour"),
        ("h8 white: i9 j10", "move 3 (j10): it has no colour"),
        ("h8 B+ i9", "move 2: \"B+\" is not a move"),
    ] {
        refused(list, error);
    }
}

#[test]
fn words_after_the_result_are_a_comment_unless_they_repeat_it() {
    let record = read("h8 1-0\nBlack wins\n---\nNote: well played");
    assert_eq!(record.comments().collect::<Vec<_>>(), [(1, "Note: well played")]);
}

#[test]
fn a_result_may_be_labelled_told_of_a_side_or_confirm_a_five() {
    assert_eq!(result(&read("h8 i9 Result: 0")), "draw");
    assert_eq!(result(&read("h8\nWhite: resigns")), "black by resignation");
    assert_eq!(result(&read("a1 a2 b1 b2 c1 c2 d1 d2 e1 1-0")), "black");
}

#[test]
fn a_score_and_the_side_named_after_it_must_agree() {
    assert_eq!("1-0 Black wins".parse(), Ok(StatedResult::Won(Color::Black)));
    assert!("1-0 White wins".parse::<StatedResult>().is_err());
}

#[test]
fn a_game_from_moves_is_refused_with_the_line_or_the_move_after_a_foul() {
    let refusal = |moves| Game::from_moves(moves, 15, Rule::Renju).unwrap_err().to_string();
    assert!(refusal("h8\ni9\nzz").starts_with("line 3: move 3"));
    assert!(refusal("h8 a1 i8 a2 j9 a3 j10 a5 j8 b5").starts_with("move 10"));
}
