//! What the targets for the record readers check.

use gomoku_core::{Format, ReadOptions, Record, Rule};

/// Reads `start` followed by `data`, with and without options. `start` steers the input to one
/// reader. Nothing may panic, and whatever is read must survive being written.
pub fn check_reader(start: &str, data: &[u8]) {
    let file = [start.as_bytes(), data].concat();
    for options in [ReadOptions::new(), ReadOptions::new().with_rule(Rule::Renju)] {
        let Ok(records) = Record::read_each(&file, &options) else { continue };
        for record in records {
            match record {
                Ok(record) => check_round_trip(&record),
                Err(error) => assert!(!error.to_string().contains('\n')),
            }
        }
    }
}

fn check_round_trip(record: &Record) {
    let game = record.game();
    let options = ReadOptions::new().with_size(game.size()).with_rule(game.rule());
    for &format in Format::ALL {
        let keeps_all = matches!(format, Format::Sgf | Format::Json);
        let Ok(text) = record.write(format) else {
            assert!(!keeps_all);
            continue;
        };
        let back = Record::read(text.as_bytes(), &options).expect("what is written is read");
        assert_eq!(back.game().board(), game.board());
        assert!(!keeps_all || back == *record);
    }
}
