//! What is written reads back the same, or says what it drops.

use gomoku_core::{Color, Format, Game, Loss, ReadOptions, Record, Rule, StatedResult, WriteError};
use proptest::prelude::*;

use crate::common::{any_game, drawn, played, seeded};
use crate::{games, read};

fn formats() -> impl Iterator<Item = Format> {
    Format::ALL.iter().copied().filter(|&format| format != Format::Json || cfg!(feature = "serde"))
}

/// Any game, with some of its first moves turned into setup stones.
fn any_set_up_game() -> impl Strategy<Value = Game> {
    (any_game(), 0..12usize).prop_map(|(whole, stones)| {
        let mut start = whole.clone();
        while start.history().len() > stones {
            start.undo();
        }
        let mut game =
            Game::from_board(start.board().clone(), start.rule(), start.to_move()).unwrap();
        for played in &whole.history()[start.history().len()..] {
            match played.point() {
                Some(point) => game.play(point).unwrap(),
                None => game.pass().unwrap(),
            }
        }
        game
    })
}

fn any_record() -> impl Strategy<Value = Record> {
    let text = || r#"([\]\[\\\r\n\t\x00"(){};:, a1é白]|;B\[aa\]|CA\[GBK\]|-1|8,8|\PC){0,8}"#;
    let results = prop::sample::select(&["?", "0", "B+", "W+R", "B+T", "W+F"][..]);
    let comments = prop::collection::vec((any::<prop::sample::Index>(), text()), 0..4);
    (any_set_up_game(), text(), text(), results, comments).prop_map(
        |(game, black, white, result, comments)| {
            let places = game.history().len() + 1;
            let mut record = Record::new(game);
            record.set_black_name(&black);
            record.set_white_name(&white);
            record.set_stated_result(result.parse().ok());
            for (place, text) in comments {
                record.set_comment(place.index(places), &text).unwrap();
            }
            record
        },
    )
}

fn reread(record: &Record, format: Format) -> Result<Record, WriteError> {
    let options =
        ReadOptions::new().with_size(record.game().size()).with_rule(record.game().rule());
    Ok(Record::read(record.write(format)?.as_bytes(), &options).unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_format_round_trips_any_game(game in any_game()) {
        let record = Record::new(game);
        for format in formats() {
            prop_assert_eq!(&reread(&record, format).unwrap(), &record);
        }
    }

    #[test]
    fn sgf_and_json_round_trip_any_records(records in prop::collection::vec(any_record(), 1..3)) {
        for format in formats().filter(|format| matches!(format, Format::Sgf | Format::Json)) {
            let text = Record::write_all(&records, format).unwrap();
            prop_assert_eq!(&Record::read_all(text.as_bytes(), &ReadOptions::new()).unwrap(), &records);
            prop_assert_eq!(records[0].losses(format), []);
        }
    }

    #[test]
    fn a_loss_is_reported_exactly_when_something_changes(record in any_record()) {
        for format in [Format::Pos, Format::Psq] {
            let kept = |loss| !record.losses(format).contains(&loss);
            let Ok(back) = reread(&record, format) else {
                prop_assert!(!kept(Loss::Setup));
                continue;
            };
            prop_assert_eq!(back.game().board(), record.game().board());
            prop_assert_eq!(back.game() == record.game(), kept(Loss::Setup));
            let same_names = back.black_name() == record.black_name()
                && back.white_name() == record.white_name();
            prop_assert_eq!(same_names, kept(Loss::Names));
            prop_assert_eq!(back.stated_result() == record.stated_result(), kept(Loss::Result));
            prop_assert_eq!(back.comments().eq(record.comments()), kept(Loss::Comments));
        }
    }
}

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
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,9,0\r\nA]\r\nBo\r\n-1\r\n"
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
fn what_the_reader_skipped_is_reported_for_every_format() {
    let losses = |file| read(file).losses(Format::Sgf);
    assert_eq!(losses("(;EV[Final];B[hh](;W[ii])(;W[jj]))"), [Loss::Variations, Loss::Details]);
    assert_eq!(losses("Piskvorky 15x15\n8,8,120\n"), [Loss::Times]);
    assert_eq!(losses("(;FF[4]AP[Editor];B[hh](;W[ii]))"), []);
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
        ["TXT", "psq", "lib"].map(Format::from_extension),
        [Some(Format::Pos), Some(Format::Psq), None]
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
    assert_eq!(read("(;EV[not kept]PB[Ada]PW[Bo]RE[B+];B[hh]C[a])"), record);
    for other in [
        "(;PB[Eve]PW[Bo]RE[B+];B[hh]C[a])",
        "(;PB[Ada]PW[Eve]RE[B+];B[hh]C[a])",
        "(;PB[Ada]PW[Bo]RE[W+];B[hh]C[a])",
        "(;PB[Ada]PW[Bo]RE[B+];B[ii]C[a])",
        "(;PB[Ada]PW[Bo]RE[B+];B[hh]C[b])",
    ] {
        assert_ne!(read(other), record, "{other}");
    }
}

#[test]
fn each_kind_of_skipped_detail_is_owned_up_to() {
    let losses = |file| read(file).losses(Format::Sgf);
    for file in [
        "Club final\nh8",
        "Club final\n=====\nh8",
        "[Draft]\nh8",
        "[Event \"Final\"]\nh8",
        "(;RU[Soosyrv-8])",
        "(;RE[Void])",
        "(;GM[Gomoku])",
        "Piskvorky 15x15\n8,8,0\nalone\n-1",
        "Piskvorky 15x15\n8,8,0\none\ntwo\n-1\nRound 4",
    ] {
        assert_eq!(losses(file), [Loss::Details], "{file}");
    }
    for file in ["=====\nh8", "(;RU[Gomoku]RE[?])", "(;RU[Renju]RE[B+];B[hh];PL[W])"] {
        assert_eq!(losses(file), [], "{file}");
    }
    assert_eq!(losses("(;B[hh]BL[30])"), [Loss::Times]);
    assert_eq!(
        (Loss::Times.name(), Loss::Times.to_string().as_str()),
        ("times", "the thinking times")
    );
}
