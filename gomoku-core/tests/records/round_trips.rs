//! Any record, written and read again.

use std::time::Duration;

use gomoku_core::{
    Format, Game, Loss, Marker, NodeId, Point, ReadOptions, Record, RecordError, Rule, WriteError,
};
use proptest::prelude::*;

use crate::common::{any_game, seeded, whole_formats};
use crate::{lines, read};

/// Text that is full of what the formats give a meaning to.
const TEXT: &str = r#"([\]\[\\\r\n\t\x00"(){};:, a1é白]|;B\[aa\]|CA\[GBK\]|-1|8,8|\PC){0,8}"#;

pub fn formats() -> impl Iterator<Item = Format> {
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
    let results = prop::sample::select(&["?", "0", "B+", "W+R", "B+T", "W+F"][..]);
    let comments = prop::collection::vec((any::<prop::sample::Index>(), TEXT), 0..4);
    (any_set_up_game(), TEXT, TEXT, results, comments).prop_map(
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

pub fn reread(record: &Record, format: Format) -> Result<Record, WriteError> {
    let options =
        ReadOptions::new().with_size(record.game().size()).with_rule(record.game().rule());
    Ok(Record::read(record.write(format)?.as_bytes(), &options).unwrap())
}

/// Any record, with variations, diagrams and notes grown from any of its nodes.
fn any_tree(
    record: impl Strategy<Value = Record>,
    is_library: bool,
) -> impl Strategy<Value = Record> {
    let moves = prop::collection::vec((0..7u8, 0..7u8), 1..5);
    let edit = (0..if is_library { 6 } else { 13u8 }, any::<prop::sample::Index>(), moves, TEXT);
    (record, prop::collection::vec(edit, 0..25)).prop_map(|(mut record, edits)| {
        for (kind, place, moves, text) in edits {
            let id = record.nodes().nth(place.index(record.node_count())).unwrap().id();
            let moves: Vec<_> = moves.into_iter().map(|(x, y)| Point::new(x, y)).collect();
            let before = record.clone();
            if apply(&mut record, kind, id, &moves, &text).is_err() {
                assert_eq!(record, before);
            }
        }
        record
    })
}

fn apply(
    record: &mut Record,
    kind: u8,
    id: NodeId,
    moves: &[Point],
    text: &str,
) -> Result<(), RecordError> {
    match kind {
        0 | 1 => _ = record.add_variation(id, moves.iter().copied())?,
        2 => record.promote(id)?,
        3 => record.delete(id)?,
        4 => record.node_mut(id)?.set_comment(text),
        5 => record.node_mut(id)?.set_label(moves[0], text)?,
        6 => record.node_mut(id)?.set_mark(moves[0], Some(Marker::ALL[moves.len() % 4]))?,
        7 => record.node_mut(id)?.set_time(Duration::from_millis(text.len() as u64))?,
        8 => record.node_mut(id)?.set_property(["XY", "N"][moves.len() % 2], &[text, "1"])?,
        9 => record.set_tag(["event", "rules", "result", text][moves.len() % 4], text)?,
        10 => record.set_end(id)?,
        11 => record.set_game(record.node(id)?.game()?)?,
        _ => {
            let mut diagram = Game::with_rule(record.game().size(), record.game().rule())?;
            moves.iter().try_for_each(|&point| diagram.play(point))?;
            record.add_setup(id, &diagram)?;
        }
    }
    Ok(())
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
    fn sgf_and_json_round_trip_any_records(records in prop::collection::vec(any_tree(any_record(), false), 1..3)) {
        for format in whole_formats() {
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

    #[test]
    fn a_library_keeps_moves_comments_and_labels(
        record in any_tree(Just(Record::new(Game::with_rule(15, Rule::Renju).unwrap())), true)
    ) {
        let back = read(record.write_bytes(Format::RenLib).unwrap());
        prop_assert_eq!(lines(&back), lines(&record));
        prop_assert_eq!(back == record, record.losses(Format::RenLib).is_empty());
    }

    #[test]
    fn the_formats_that_are_only_read_give_the_game_that_was_put_in(game in any_game()) {
        let points: Option<Vec<_>> = game.history().iter().map(|it| it.point()).collect();
        prop_assume!(points.is_some());
        let (points, size) = (points.unwrap(), game.size());
        let joined = |each: &dyn Fn(Point) -> String| points.iter().map(|&it| each(it)).collect::<String>();
        let rows = joined(&|it| format!("{} {}\n", size - 1 - it.y(), it.x()));
        let mut files = vec![format!("{size}\n{size}\n{}\n{rows}", points.len())];
        if !points.is_empty() {
            files.push(joined(&|it| format!("{},{}\n", it.x() + 1, it.y() + 1)));
        }
        if size == 15 {
            let moves = joined(&|it| format!("{it} "));
            files.push(format!("<database><games><game><move>{moves}</move></game></games></database>"));
        }
        let options = ReadOptions::new().with_size(size).with_rule(game.rule());
        for file in files {
            prop_assert_eq!(&Record::read(file.as_bytes(), &options).unwrap().into_game(), &game);
        }
    }
}
