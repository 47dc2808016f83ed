//! The opening rule, swaps and offers in records. The RIF games are made up.

use gomoku_core::OpeningRule::*;
use gomoku_core::{Format, Loss, Opening, OpeningError, OpeningRule, Record, Rule};
use proptest::prelude::*;

use crate::common::*;
use crate::read;

fn rif(rule: &str, attributes: &str, moves: &str) -> Result<Opening, String> {
    let record = read(format!(
        r#"<database><rules><rule id="1" name="{rule}"/></rules>
        <games><game rule="1" {attributes}><move>{moves}</move></game></games></database>"#
    ));
    record.opening().map(Option::unwrap).map_err(|error| error.to_string())
}

#[test]
fn a_rif_game_gives_its_swaps_and_the_offers_that_were_not_chosen() {
    let moves = "h8 h9 j10 g7 i8 a1";
    let ten: String = (1..=9).map(|row| format!("b{row},")).collect();
    let offers: String = (1..=9).map(|row| format!("offer b{row},")).collect();
    for (rule, attributes, actions) in [
        ("RIF", r#"swap="R" alt="5a=G9""#.into(), "h8,h9,j10,swap,g7,offer g9,offer i8,choose i8"),
        (
            "Soosõrv-8",
            r#"swap="-R" alt="g9, i7""#.into(),
            "h8,h9,j10,stay,g7,declare 3,swap,offer g9,offer i7,offer i8,choose i8",
        ),
        (
            "Yamaguchi",
            r#"swap="r" alt="g9""#.into(),
            "h8,h9,j10,declare 2,swap,g7,offer g9,offer i8,choose i8",
        ),
        (
            "Taraguchi-10",
            r#"swap="R--R-" alt="51""#.into(),
            "h8,swap,h9,stay,j10,stay,g7,swap,i8,stay",
        ),
        (
            "Taraguchi-10",
            format!(r#"swap="R-R-" alt="{ten}""#),
            &format!("h8,swap,h9,stay,j10,swap,g7,{offers}offer i8,choose i8"),
        ),
    ] {
        let attributes: String = attributes;
        assert_eq!(rif(rule, &attributes, moves), Ok(opened(rule.parse().unwrap(), actions)));
    }
}

#[test]
fn a_step_that_is_missing_or_against_the_rule_is_named_and_the_game_still_reads() {
    let moves = "h8 h9 h10 h7 i9 a1";
    for (rule, attributes, message) in [
        (
            "RIF",
            r#"alt="i8""#,
            "the record leaves out a step: the second player (white) is to swap",
        ),
        ("Soosyrv-8", r#"swap="--""#, "leaves out a step: the second player (white) is to declare"),
        ("RIF", r#"swap="-" alt="g9""#, "i9 cannot be offered: it is symmetrical to g9"),
        ("RIF", r#"swap="-" alt="i8 i7""#, "offer i9 is not allowed now"),
        ("Gomoku - Pro", "", "move 3 (h10): the stone must be outside the central 5x5 square"),
    ] {
        let error = rif(rule, attributes, moves).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_opening_rule_is_found_among_the_words_that_files_use() {
    for (tags, rule, opening_rule) in [
        ("[Rule \"Renju (RIF)\"]", Rule::Renju, Some(Rif)),
        ("[Rule \"Gomoku - swap 2\"]", Rule::Standard, Some(Swap2)),
        ("[Rule \"Gomoku, swap\"]", Rule::Standard, Some(Swap)),
        ("Rule: Long Pro", Rule::Standard, Some(LongPro)),
        ("[Opening \"Swap2\"]", Rule::Freestyle, Some(Swap2)),
        ("[Rule \"Super Taraguchi-10\"]", Rule::Renju, None),
        ("[Rule \"Soosyrv-5\"]", Rule::Renju, None),
        ("[Rule \"Renju\"] [Opening \"D4\"]", Rule::Renju, None),
    ] {
        let record = read(format!("{tags}\nh8 h9"));
        assert_eq!((record.game().rule(), record.opening_rule()), (rule, opening_rule), "{tags}");
    }
}

#[test]
fn an_opening_is_set_only_on_a_game_that_begins_with_it() {
    let mut record = Record::new(played(Rule::Standard, "h8 a1 i8 a2 a3"));
    let before = record.clone();
    for other in [opened(Swap2, "h8, a1, i9, swap"), opened(Swap2, "h8, a1, i8")] {
        assert!(record.set_opening(&other).is_err());
    }
    assert_eq!((&record, record.opening()), (&before, Ok(None)));

    for actions in ["h8, a1, i8, add-two, a2, a3, swap", "h8, a1, i8, stay"] {
        record.set_opening(&opened(Swap2, actions)).unwrap();
        assert_eq!(record.opening(), Ok(Some(opened(Swap2, actions))));
    }
    assert!(record.write(Format::Sgf).unwrap().contains("RU[Swap2]TAG[swap:-]"));
    assert_eq!(record.losses(Format::Psq), [Loss::Rule, Loss::Opening]);
}

#[test]
fn swap_marks_beyond_those_of_the_rule_are_left_unused() {
    let opening = |swap| rif("RIF", &format!(r#"swap="{swap}" alt="g9""#), "h8 h9 j10 g7 i8 a1");
    assert_eq!(opening("R---").unwrap(), opening("R").unwrap());
}

#[test]
fn setup_stones_or_another_line_length_have_no_opening() {
    for file in ["(;RU[Swap2]AB[aa];W[hh])", "(;RU[Swap2]CONNECT[4];B[hh])"] {
        assert_eq!(read(file).opening(), Err(OpeningError::Stones(Swap2)));
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn sgf_and_json_keep_an_opening_at_every_step(
        opening_rule in prop::sample::select(OpeningRule::ALL),
        rule in prop::sample::select(Rule::ALL),
        picks in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 24),
    ) {
        let mut opening = Opening::new(opening_rule, 11, rule).unwrap();
        for [kind, action] in picks {
            let Some(turn) = opening.turn() else { break };
            let mut actions = opening.legal_actions();
            actions.retain(|it| it.kind() == *kind.get(turn.kinds()));
            opening.act(*action.get(&actions)).unwrap();
            for format in whole_formats() {
                let record = read(Record::from(&opening).write(format).unwrap());
                prop_assert_eq!(record.opening(), Ok(Some(opening.clone())));
            }
        }
    }
}
