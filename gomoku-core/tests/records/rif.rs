//! RenjuNet databases. All that is in them here is made up.

use gomoku_core::{ReadOptions, Record, Rule};

use crate::{each, games, names, read, refused, result, survives};

pub fn database(games: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<database version="1.0"><!-- Terms of use. -->
<countries><country id="1" name="Nowhere"/></countries>
<rules><rule id="7" name="Taraguchi-10"><info>Text.</info></rule><rule id="2" name="Swap2"/>
<rule id="3" name="House"/></rules>
<openings><opening id="1" abbr="d1" name="direct 1"/></openings>
<players><player id="1" name="Ada" surname="O&apos;Ash"/><player id="2" surname="B&#246;"/></players>
<tournaments><tournament id="1" name="Spring &amp; Autumn" country="1" start="2026-03-01" rule="7"/>
</tournaments><games>
{games}
</games></database>"#
    )
}

#[test]
fn a_game_gets_its_names_rule_and_tags_from_the_tables() {
    let record = read(database(
        r#"<game id="9" black="1" white="2" tournament="1" round="A1" opening="1" bresult="0.5"
        swap="R-"><move>h8 h9
        a15</move><info>A &lt;note&gt;.</info></game>"#,
    ));
    assert_eq!((names(&record), result(&record)), (("Ada O'Ash", "Bö"), "draw".into()));
    assert_eq!((record.game().move_list(), record.game().rule()), ("h8h9a15".into(), Rule::Renju));
    assert_eq!(record.comment(0), Some("A <note>."));
    let tags: Vec<_> = record.tags().map(|(name, value)| format!("{name}={value}")).collect();
    assert_eq!(
        tags.join(", "),
        "date=2026-03-01, event=Spring & Autumn, id=9, opening=direct 1, place=Nowhere, \
         round=A1, rules=Taraguchi-10, swap=R-"
    );
    survives(&record);
}

#[test]
fn any_attribute_and_the_moves_may_be_missing() {
    let file = database(r#"<game/><game black="5"><move/></game><game><move>h8</move></game>"#);
    assert_eq!(games(file), ["", "", "h8"]);
    refused(database(""), "the file holds no game");
}

#[test]
fn a_rule_is_looked_up_by_its_name() {
    assert_eq!(read(database(r#"<game rule="2" tournament="1"/>"#)).game().rule(), Rule::Standard);
    refused(database(r#"<game rule="3"/>"#), "line 10: the rule \"House\" is not known");
    refused(database(r#"<game rule="4"/>"#), "line 10: the rule \"id 4\" is not known");
}

#[test]
fn a_bad_game_costs_that_game_alone() {
    for bad in [
        "<game><move>h8 h8</move></game>",
        "<game><move>h8 p1</move></game>",
        "<game><move>h8 x</move></game>",
        "<game bresult=\"2\"/>",
        "<game id=1></game>",
        "<game><move>h8",
    ] {
        let file =
            database(&format!("<game><move>h8</move></game>{bad}<game><move>a1</move></game>"));
        assert_eq!(each(file), ["h8", "error", "a1"], "{bad}");
    }
}

#[test]
fn a_database_that_is_cut_short_says_so() {
    let file = database("<game><move>h8</move></game><game><move>h8 i9</move></game>");
    assert_eq!(each(&file[..file.find("i9").unwrap()]), ["h8", "error"]);
    assert_eq!(each(&file[..file.find("</games>").unwrap()]), ["h8", "h8i9", "error"]);
}

#[test]
fn a_player_who_is_not_in_the_table_is_kept_by_id() {
    for (players, tag) in
        [(r#"black="9" white="1""#, "black_id"), (r#"black="1" white="9""#, "white_id")]
    {
        let record = read(database(&format!("<game {players}/>")));
        assert_eq!(record.tags().collect::<Vec<_>>(), [(tag, "9")]);
    }
}

#[test]
fn a_game_may_have_passes_and_a_note_in_several_pieces() {
    let note = "<info><![CDATA[a < b]]> <![CDATA[& c]]></info>";
    let record = read(database(&format!("<game>\n<move>h8 pass i9</move>\n{note}\n</game>")));
    assert_eq!(
        (record.game().move_list(), record.comment(0)),
        ("h8passi9".into(), Some("a < b & c"))
    );
}

#[test]
fn gomoku_in_a_database_is_won_by_exactly_five() {
    let file = database(r#"<game rule="3"/>"#).replace("House", "Gomoku");
    assert_eq!(read(file).game().rule(), Rule::Standard);
}

#[test]
fn a_bad_move_an_early_end_and_another_size_are_named() {
    refused("<database><game><move>h8 i9 ?</move></game></database>", "line 1: move 3: \"?\"");
    refused("<database><game><move>h8</move>", "line 1: the database is cut short");
    assert_eq!(each("<database><game/><game <"), ["", "error"]);
    refused("<database/>", "the file holds no game");
    let error = Record::read(b"<database><game/></database>", &ReadOptions::new().with_size(19));
    assert!(error.unwrap_err().to_string().contains("board is 15x15, but size 19"));
}
