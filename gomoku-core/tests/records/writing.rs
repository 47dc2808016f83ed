//! What is written reads back the same, or says what it drops.

use gomoku_core::{
    Color, Format, Game, Loss, Marker, ReadOptions, Record, Rule, StatedResult, WriteError,
};

use crate::common::{drawn, played};
use crate::round_trips::{formats, reread};
use crate::{games, read};

#[test]
fn each_format_is_written_as_other_programs_expect() {
    let mut record = Record::new(played(Rule::Renju, "h8i9"));
    record.set_black_name("A]");
    record.set_white_name("Bo");
    record.set_stated_result(Some(StatedResult::WonOnTime(Color::White)));
    let written = |format| record.write(format).unwrap();
    assert_eq!(written(Format::Pos), "h8i9\n");
    assert_eq!(
        written(Format::Psq),
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,9,0\r\nhomo-A]\r\nhomo-Bo\r\n15\r\n"
    );
    assert_eq!(
        written(Format::Sgf),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[A\\]]PW[Bo]RE[W+T]\n;B[hh];W[ig])\n"
    );
}

#[test]
fn a_game_lost_by_a_foul_round_trips() {
    let record = Record::new(played(Rule::Renju, "g8a1i8a3h7a5h9a7h8"));
    assert!(record.game().foul().is_some());
    formats().for_each(|format| assert_eq!(reread(&record, format).unwrap(), record));
}

#[test]
fn size_rule_and_passes_are_reported() {
    let record = Record::new(Game::from_moves("h8pass", 20, Rule::Renju).unwrap());
    assert_eq!(record.losses(Format::Pos), [Loss::Size, Loss::Rule]);
    assert_eq!(record.losses(Format::Psq), [Loss::Rule, Loss::Passes]);
}

#[test]
fn variations_times_and_details_are_reported_by_the_formats_that_lack_them() {
    let record = read("(;RU[Renju]EV[Final];B[hh]THINK[5](;W[ii])(;W[jj]))");
    assert_eq!(
        record.losses(Format::Pos),
        [Loss::Rule, Loss::Variations, Loss::Times, Loss::Details]
    );
    assert_eq!(record.losses(Format::Psq), [Loss::Rule, Loss::Variations, Loss::Details]);
    assert_eq!(record.losses(Format::RenLib), [Loss::Times, Loss::Details]);
}

#[test]
fn another_line_length_is_kept_or_refused() {
    let game = Game::from_moves_with_connect("a1b1a2b2a3b3a4", 6, Rule::Standard, 4).unwrap();
    let record = Record::new(game);
    for format in formats() {
        let back = read(record.write(format).unwrap());
        assert_eq!((back.game().connect(), back.game().winner()), (4, Some(Color::Black)));
    }
    assert_eq!(record.write_bytes(Format::RenLib), Err(WriteError::Board(Format::RenLib)));
    let mixed = [record, read("h8i9")];
    let file = Record::write_all(&mixed, Format::Pos).unwrap();
    assert_eq!(Record::read_all(file.as_bytes(), &ReadOptions::new()).unwrap(), mixed);
    let conflict = Record::read(b"(;CONNECT[4])", &ReadOptions::new().with_connect(5)).unwrap_err();
    assert!(conflict.to_string().ends_with("of connect 4, but connect 5 was asked for"));
}

#[test]
fn setup_stones_become_moves_or_an_error_but_never_vanish() {
    let even = Record::new(drawn(Rule::Freestyle, Color::White, "X O X"));
    assert_eq!(even.write(Format::Pos).unwrap(), "a1b1c1\n");
    let six = "O O O . O O\nX X X X X X";
    let won = Record::new(drawn(Rule::Freestyle, Color::White, six));
    assert_eq!(read(won.write(Format::Pos).unwrap()).game().board(), won.game().board());
    let uneven = Record::new(drawn(Rule::Freestyle, Color::White, "X X X"));
    assert_eq!(uneven.write(Format::Psq), Err(WriteError::Setup(Format::Psq)));
}

#[test]
fn several_games_are_written_only_where_they_can_be_told_apart() {
    let records = ["h8i9", "a1b2c3", "h8"].map(|moves| Record::new(played(Rule::Freestyle, moves)));
    assert_eq!(games(Record::write_all(&records[..2], Format::Pos).unwrap()), ["h8i9", "a1b2c3"]);
    assert_eq!(Record::write_all(&records, Format::Pos), Err(WriteError::TooShort(3)));
    assert_eq!(
        Record::write_all(&records, Format::Psq),
        Err(WriteError::SeveralGames(Format::Psq))
    );
    assert_eq!(Record::write_all(&[], Format::Sgf), Err(WriteError::NoGame));
}

#[test]
fn a_comment_needs_its_move() {
    let error = Record::new(played(Rule::Freestyle, "h8")).set_comment(2, "late").unwrap_err();
    assert_eq!(error.to_string(), "a comment on move 2, but the game ends at move 1");
}

#[test]
fn formats_are_found_by_name_or_extension() {
    assert_eq!(("SGF".parse(), Format::Sgf.to_string()), (Ok(Format::Sgf), "sgf".into()));
    assert_eq!(
        ["TXT", "lib", "rif"].map(Format::from_extension),
        [Some(Format::Pos), Some(Format::RenLib), None]
    );
}

#[test]
fn a_new_game_keeps_the_notes_and_never_drops_a_comment() {
    let game = |moves| gomoku_core::Game::from_moves(moves, 15, Default::default()).unwrap();
    let mut record = Record::new(game("h8i9"));
    record.set_comment(2, "indirect").unwrap();
    assert!(record.set_game(game("h8")).is_err());
    assert_eq!(record.game(), &game("h8i9"));
    for moves in ["h8g9", "h8g9j10"] {
        record.set_game(game(moves)).unwrap();
        assert_eq!((record.game(), record.comment(2)), (&game(moves), Some("indirect")));
    }
}

#[test]
fn records_differ_if_any_one_part_does() {
    let record = read("(;PB[Ada]PW[Bo]RE[B+];B[hh]C[a])");
    assert_eq!(read("(;AP[Editor]PB[Ada]PW[Bo]RE[B+];B[hh]C[a])"), record);
    for other in [
        "(;PB[Eve]PW[Bo]RE[B+];B[hh]C[a])",
        "(;PB[Ada]PW[Eve]RE[B+];B[hh]C[a])",
        "(;PB[Ada]PW[Bo]RE[W+];B[hh]C[a])",
        "(;PB[Ada]PW[Bo]RE[B+];B[ii]C[a])",
        "(;PB[Ada]PW[Bo]RE[B+];B[hh]C[b])",
        "(;PB[Ada]PW[Bo]RE[B+]EV[Final];B[hh]C[a])",
        "(;PB[Ada]PW[Bo]RE[B+];B[hh]C[a]TR[aa])",
        "(;PB[Ada]PW[Bo]RE[B+](;B[hh]C[a])(;B[aa]))",
    ] {
        assert_ne!(read(other), record, "{other}");
    }
}

#[test]
fn each_kind_of_detail_is_kept_and_reported_where_it_cannot_be() {
    let losses = |file| read(file).losses(Format::Psq);
    for file in [
        "Club final\nh8",
        "Club final\n=====\nh8",
        "[Draft]\nh8",
        "[Event \"Final\"]\nh8",
        "(;RU[Freestyle, club rules])",
        "(;RE[Void])",
        "(;GM[Gomoku])",
        "Piskvorky 15x15\n8,8,0\nalone\n-1",
        "Piskvorky 15x15\n8,8,0\none\ntwo\n-1\nRound 4",
    ] {
        assert_eq!(losses(file), [Loss::Details], "{file}");
        crate::survives(&read(file));
    }
    for file in ["=====\nh8", "(;RU[Gomoku]RE[?])", "(;B[hh];PL[W])"] {
        assert_eq!(losses(file), [], "{file}");
    }
    assert_eq!(
        (Loss::Times.name(), Loss::Times.to_string().as_str()),
        ("times", "the thinking times")
    );
}

#[test]
fn a_comment_is_a_loss_of_its_own_name_and_no_detail() {
    let losses = read("h8 {Good.}").losses(Format::Pos);
    assert_eq!(losses, [Loss::Comments]);
    assert_eq!((losses[0].name(), losses[0].to_string()), ("comments", "the comments".into()));
}

#[test]
fn a_first_list_of_one_move_cannot_be_followed_by_another() {
    let written = Record::write_all(&[read("h8"), read("h8i9")], Format::Pos);
    assert_eq!(written, Err(WriteError::TooShort(1)));
}

#[test]
fn markers_go_by_their_names() {
    for (&marker, name) in Marker::ALL.iter().zip(["circle", "cross", "square", "triangle"]) {
        assert_eq!((marker.to_string(), name.parse()), (name.into(), Ok(marker)));
    }
}
