//! PSQ and REC.

use std::time::Duration;

use gomoku_core::{Format, Loss, ReadOptions, Record, RecordError, Rule};

use crate::{games, has_details, names, read, refused, result, warnings};

fn psq(body: &str) -> String {
    format!("Piskvorky 15x15, 11:11, 0\n{}\n", body.replace(' ', "\n"))
}

#[test]
fn points_count_from_one_and_the_rest_may_be_missing_or_respelt() {
    for file in [
        "Piskvorky 20x20, 7:7, 0\r\n1,1,0\r\n20,3,512\r\none.exe\r\ntwo.zip\r\n0\r\n",
        "Piskvorky 20x20\n1,1\n20,3",
        "Round 4\n\nPISKVORKY 20X20, 11:11, 0\n\n 1, 1, 0\n\n20 3 9\n\n-1\n\n",
        "\"Piskvorky 20x20\";\"11:11\";\"0\"\n\"1\";\"1\";\"0\"\n;;\n20;3;9\n-1;;\n",
    ] {
        assert_eq!(games(file), ["a1t3"]);
        assert_eq!(read(file).game().size(), 20);
    }
}

#[test]
fn the_header_says_which_name_began() {
    assert_eq!(names(&read(psq("8,8,5 one two -1"))), ("one", "two"));
    assert_eq!(names(&read("Piskvorky 15x15, 11:11, 1\n8,8,5\none\ntwo\n-1")), ("two", "one"));
}

#[test]
fn the_judges_digit_counts_from_the_first_move_after_the_opening() {
    let even = read(psq("8,8,0 9,9,0 7,7,40 one two -1 1,Freestyle15"));
    assert_eq!((names(&even), result(&even)), (("one", "two"), "black".into()));
    let odd = read(psq("8,8,0 9,9,0 7,7,0 6,6,40 one two 15 1,Freestyle15"));
    assert_eq!((names(&odd), result(&odd)), (("one", "two"), "white on time".into()));
    assert_eq!(result(&read(psq("8,8,0 9,9,7 -1 0,Caro"))), "draw");
    assert_eq!(result(&read(psq("8,8,5 one two -2 1,Caro"))), "black by forfeit");
}

#[test]
fn a_five_settles_the_sides_when_a_played_move_took_no_time() {
    let moves = "1,1,0 1,9,0 2,1,0 2,9,8 3,1,8 3,9,8 4,1,8 4,9,8 5,1,8";
    let record = read(psq(&format!("{moves} one two -1 1,Standard")));
    assert_eq!((names(&record), result(&record)), (("one", "two"), "black".into()));
}

#[test]
fn a_winner_that_cannot_be_told_is_not_guessed() {
    let record = read(psq("8,8,0 9,9,0 7,7,0 6,6,40 one two -1 2,Freestyle"));
    assert_eq!((names(&record), result(&record)), (("one", "two"), "-".into()));
    assert!(warnings(&record).starts_with("the judge's verdict does not show"));
}

#[test]
fn the_tournaments_name_is_not_a_rule() {
    assert_eq!(read(psq("8,8,3 -1 1,Renju")).game().rule(), Rule::Freestyle);
}

#[test]
fn a_damaged_move_is_an_error_on_its_line() {
    refused(psq("8,8,0 oops 9,9,0"), "line 3: move 2: \"oops\" is not a move");
    refused(psq("8,8,0 9,x,0 -1"), "line 3: move 2: \"9,x,0\" is not a move");
    refused(psq("8,8,0 9,"), "line 3: move 2: \"9,\" is not a move");
    refused(psq("0,4,0"), "line 2: move 1: \"0,4,0\" is not a move");
    refused(psq("8,8,0 1,x,0 -1"), "line 3: move 2: \"1,x,0\" is not a move");
    refused(psq("8,8,0 16,1,0"), "line 3: move 2 (p1): the point is off");
    refused("Piskvorky 15x20, 0:0, 0\n", "line 1: a 15x20 board is not supported");
    refused("Piskvorky 30x30, 0:0, 0\n", "line 1: board size 30 is not supported");
}

#[test]
fn a_point_off_the_board_is_told_how_to_count_and_is_no_pass() {
    let error = |file: &str, rule| {
        Record::read(file.as_bytes(), &ReadOptions::new().with_rule(rule)).unwrap_err().to_string()
    };
    assert!(error(&psq("0,0,0"), Rule::Freestyle).ends_with("does not allow a pass"));
    assert!(error(&psq("0,4,0"), Rule::Renju).ends_with("counted from 1"));
    assert!(error("Ada\nBo\n7,7\n-2,4", Rule::Renju).ends_with("counted from 0"));
}

#[test]
fn a_name_may_start_with_a_number() {
    assert_eq!(names(&read("Piskvorky 15x15\n8,8\n42 Ada\nBo\n-1")), ("42 Ada", "Bo"));
}

#[test]
fn what_follows_the_end_code_is_a_detail() {
    for rest in ["one two", "9,x,0"] {
        let file = psq(&format!("8,8,0 -1 {rest}"));
        assert_eq!((names(&read(&file)), has_details(&file)), (("-", "-"), true));
    }
}

#[test]
fn a_size_that_contradicts_the_record_is_an_error() {
    let error = Record::read(psq("8,8").as_bytes(), &ReadOptions::new().with_size(20)).unwrap_err();
    assert_eq!(error.cause(), &RecordError::SizeConflict { stated: 15, given: 20 });
}

#[test]
fn joined_files_are_several_games() {
    assert_eq!(games(psq("8,8,0 -1") + &psq("1,2,0 -1")), ["h8", "a2"]);
    assert!(!has_details(psq("8,8,0 -1") + &psq("1,2,0 -1")));
}

#[test]
fn rec_has_two_names_and_counts_from_zero_on_twenty() {
    for file in [
        "AI1000\r\nBo\r\n0,0,70\r\n19,2,31\r\n",
        "Final\n\nAI1000\nBo\n0,0\n19,2\n-1",
        "AI1000;\n;;\nBo;\n\"0\";\"0\"\n\"19\";\"2\"\n",
    ] {
        assert_eq!(games(file), ["a1t3"]);
        assert_eq!((read(file).game().size(), names(&read(file))), (20, ("AI1000", "Bo")));
    }
}

#[test]
fn bare_coordinates_could_count_from_zero_or_one_so_are_refused() {
    refused("7,7\n8,8\n", "line 1: moves like 8,8 need a header");
    refused("Piskvrky 15x15, 0:0, 0\n7,7,0\n8,8,0\n", "line 2: moves like 8,8 need a header");
}

#[test]
fn with_no_header_a_given_size_makes_it_psq() {
    let record = Record::read(b"8,8\n9,9,5\n-1", &ReadOptions::new().with_size(15)).unwrap();
    assert_eq!(record.game().move_list(), "h8i9");
}

#[test]
fn an_end_code_says_how_the_side_to_move_lost() {
    assert_eq!(result(&read(psq("8,8,10 one two 15"))), "black on time");
    assert_eq!(result(&read(psq("8,8,10 9,9,1 one two -2"))), "white by forfeit");
}

#[test]
fn times_people_and_the_end_code_are_read_and_written() {
    let file = "Piskvorky 15x15, 0:0, 0\r\n8,8,1500\r\nhomo-Ada\r\nhomo-\r\n15\r\n";
    let record = read(file);
    assert_eq!(
        (names(&record), record.end().time()),
        (("Ada", "-"), Some(Duration::from_millis(1500)))
    );
    assert_eq!(
        (record.write(Format::Psq).unwrap(), record.losses(Format::Psq)),
        (file.into(), vec![])
    );
}

#[test]
fn of_three_lines_of_words_two_are_names_only_before_an_end_code() {
    assert_eq!(names(&read(psq("8,8 Ada Bo Cup -1"))), ("Ada", "Bo"));
    assert_eq!(names(&read(psq("8,8 Ada Bo Cup"))), ("-", "-"));
}

#[test]
fn a_game_with_no_stated_end_has_the_code_for_unknown() {
    assert!(read("h8").write(Format::Psq).unwrap().ends_with("8,8,0\r\n-1\r\n"));
}

#[test]
fn a_forfeit_is_written_and_a_time_off_the_main_line_is_a_loss() {
    let record = read("(;RE[B+F];B[hh](;W[ig];B[aa])(;W[hg]THINK[5]))");
    assert_eq!(result(&read(record.write(Format::Psq).unwrap())), "black by forfeit");
    assert_eq!(record.losses(Format::Psq), [Loss::Variations, Loss::Times]);
}
