//! Each opening rule, step by step as its text has it.

use gomoku_core::OpeningRule::*;
use gomoku_core::{Color, Game, Opening, OpeningAction, OpeningError, OpeningRule, Player, Rule};
use proptest::prelude::*;

use crate::common::*;

/// Plays lines of `who is to do what -> action`, and gives the finished opening.
fn follow(rule: OpeningRule, script: &str) -> Opening {
    let mut opening = opened(rule, "");
    for line in script.trim().lines() {
        let (expected, done) = line.trim().split_once(" -> ").unwrap();
        let turn = opening.turn().unwrap();
        assert_eq!(format!("{} {}: {}", turn.player(), turn.color(), turn.task()), expected);
        actions(done).into_iter().for_each(|action| opening.act(action).unwrap());
    }
    assert!(opening.is_finished());
    opening
}

fn refusal(rule: OpeningRule, before: &str, action: &str) -> String {
    let mut opening = opened(rule, before);
    let error = opening.act(action.parse().unwrap()).unwrap_err();
    assert_eq!(opening, opened(rule, before));
    error.to_string()
}

const ONE_OF_26: &str = "
    first black: place a black stone on the centre -> h8
    first black: place a white stone within the central 3x3 square -> i9
    first black: place a black stone within the central 5x5 square -> j6";

#[test]
fn pro_and_long_pro_send_blacks_second_stone_away() {
    for (rule, side, near, far) in [(Pro, 5, "j10", "k8"), (LongPro, 7, "k5", "h12")] {
        let script = format!(
            "first black: place a black stone on the centre -> h8
             second white: place a white stone anywhere -> a1
             first black: place a black stone outside the central {side}x{side} square -> {far}"
        );
        follow(rule, &script);
        assert_eq!(
            refusal(rule, "h8, a1", near),
            format!("move 3 ({near}): the stone must be outside the central {side}x{side} square")
        );
    }
}

#[test]
fn swap_lets_the_second_player_pick_a_colour_after_three_stones() {
    let script = "
        first black: place a black stone anywhere -> a1
        first black: place a white stone anywhere -> o15
        first black: place a black stone anywhere -> c7
        second white: swap or stay -> swap";
    assert_eq!(follow(Swap, script).player_of(Color::Black), Player::Second);
}

#[test]
fn swap2_lets_the_second_player_add_two_stones_and_hand_the_choice_back() {
    let script = "
        first black: place a black stone anywhere -> a1, o15, c7
        second white: swap, stay or add two stones -> add-two
        second white: place a white stone anywhere -> h8
        second white: place a black stone anywhere -> h9
        first black: swap or stay -> swap";
    assert_eq!(follow(Swap2, script).color_of(Player::First), Color::White);
    assert!(opened(Swap2, "a1, o15, c7, stay").is_finished());
    assert!(opened(Swap2, "a1, o15, c7, swap").is_finished());
}

#[test]
fn rif_has_one_swap_and_two_fifth_moves() {
    let script = "
        second white: swap or stay -> swap
        first white: place a white stone anywhere -> a1
        second black: offer 2 fifth moves -> offer o1
        second black: offer 1 fifth move -> offer g8
        first white: choose one of the fifth moves offered -> choose o1";
    let opening = follow(Rif, &format!("{ONE_OF_26}{script}"));
    assert_eq!(opening.game(), &played(Rule::Renju, "h8 i9 j6 a1 o1"));
    assert_eq!(opening.offers(), [point("o1"), point("g8")]);
}

#[test]
fn yamaguchi_declares_the_number_with_the_opening() {
    let script = "
        first black: declare a number of fifth moves from 1 to 16 -> declare 3
        second white: swap or stay -> stay
        second white: place a white stone anywhere -> a1
        first black: offer 3 fifth moves -> offer g7, offer g8, offer g9
        second white: choose one of the fifth moves offered -> choose g8";
    assert_eq!(follow(Yamaguchi, &format!("{ONE_OF_26}{script}")).declared(), Some(3));
}

#[test]
fn soosyrv_declares_it_with_the_fourth_move_and_swaps_again() {
    let script = "
        second white: swap or stay -> swap
        first white: place a white stone anywhere -> a1
        first white: declare a number of fifth moves from 1 to 8 -> declare 1
        second black: swap or stay -> swap
        first black: offer 1 fifth move -> offer g7
        second white: choose one of the fifth moves offered -> choose g7";
    follow(Soosyrv8, &format!("{ONE_OF_26}{script}"));
}

#[test]
fn taraguchi_swaps_after_every_stone_unless_ten_fifth_moves_are_offered() {
    let start = "
        first black: place a black stone on the centre -> h8
        second white: swap or stay -> swap
        first white: place a white stone within the central 3x3 square -> h9
        second black: swap or stay -> stay
        second black: place a black stone within the central 5x5 square -> j10
        first white: swap or stay -> stay
        first white: place a white stone within the central 7x7 square -> e5
        second black: swap, stay or offer 10 fifth moves -> ";
    let one = "swap
        first black: place a black stone within the central 9x9 square -> l12
        second white: swap or stay -> stay";
    follow(Taraguchi10, &format!("{start}{one}"));
    let rest: Vec<_> = (2..=10).map(|row| format!("offer a{row}")).collect();
    let ten = format!(
        "offer a1
         second black: offer 9 fifth moves -> {}
         first white: choose one of the fifth moves offered -> choose a7",
        rest.join(",")
    );
    follow(Taraguchi10, &format!("{start}{ten}"));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let offered = "h8, h9, h10, stay, h7, offer i9";
    for (rule, before, action, message) in [
        (Rif, "", "h9", "move 1 (h9): the stone must be on the centre"),
        (Rif, "h8", "h8", "move 2 (h8): the point is already taken"),
        (Swap, "h8", "p1", "move 2 (p1): the point is off the 15x15 board"),
        (
            Swap,
            "h8, h9, h10",
            "add-two",
            "add-two is not allowed now: the second player (white) is to swap or stay",
        ),
        (
            Soosyrv8,
            "h8, h9, h10, stay, a1",
            "declare 9",
            "9 fifth moves cannot be declared: the number runs from 1 to 8",
        ),
        (
            Yamaguchi,
            "h8, h9, h10",
            "declare 0",
            "0 fifth moves cannot be declared: the number runs from 1 to 16",
        ),
        (Rif, offered, "offer i9", "i9 has already been offered"),
        (Rif, offered, "offer h7", "move 5 (h7): the point is already taken"),
        (
            Rif,
            &format!("{offered}, offer i8"),
            "choose g9",
            "g9 cannot be chosen: it was not offered",
        ),
        (Pro, "h8, h9, a1", "b2", "the opening is finished: its game goes on with ordinary moves"),
    ] {
        assert_eq!(refusal(rule, before, action), message);
    }
    assert_eq!(Opening::new(Pro, 8, Rule::Standard), Err(OpeningError::SmallBoard(Pro)));
}

#[test]
fn offers_that_make_the_same_shape_are_refused_wherever_the_axis_lies() {
    for (stones, first, twins) in [
        ("h8, h9, h10, stay, h7", "i9", "g9"),
        ("h8, i9, j10, stay, g7", "h10", "j8"),
        // A mirror between two columns.
        ("h8, h9, i8, stay, i9", "g8", "j8"),
        // A half turn about i8.
        ("h8, h9, j8, stay, j7", "i9", "i7"),
        ("h8, h9, i9, stay, i8", "g8", "h7 i10 j9"),
        ("h8, h9, j10, stay, g7", "i8", "-"),
        // The mirror that exchanges the colours is none.
        ("h8, h9, i7, stay, i10", "g8", "-"),
    ] {
        let opening = opened(Rif, &format!("{stones}, offer {first}"));
        let is_twin = |&at: &_| {
            matches!(opening.check(OpeningAction::Offer(at)), Err(OpeningError::Symmetrical { .. }))
        };
        let mut found: Vec<_> = opening.game().board().points().filter(is_twin).collect();
        found.sort();
        assert_eq!(found, points(twins), "{stones}");
    }
}

#[test]
fn an_opening_resumes_from_its_stones_in_any_order() {
    let resumed = |rule, game: &Game| Opening::resume(rule, game);
    let of = |moves| played(Rule::Standard, moves);
    assert_eq!(resumed(Swap2, &of("a1 b2 c3")), Ok(opened(Swap2, "a1, b2, c3")));
    let five = opened(Swap2, "a1, b2, c3, add-two, d4, e5");
    assert_eq!(resumed(Swap2, five.game()), Ok(five));

    let four = opened(Soosyrv8, "h8, g7, f6, stay, a1");
    let set_up = Game::from_board(four.game().board().clone(), Rule::Renju, Color::Black).unwrap();
    assert_eq!(resumed(Soosyrv8, &set_up), Ok(four));

    for (rule, moves) in [(Rif, "a1 b2 c3"), (Swap, "a1 b2 c3 d4"), (Rif, "h8 h9 h10 a1 a2")] {
        assert_eq!(resumed(rule, &of(moves)), Err(OpeningError::Stones(rule)));
    }
}

#[test]
fn rules_are_named_as_players_spell_them() {
    for (text, rule) in [("Long Pro", LongPro), ("Soosõrv-8", Soosyrv8), (" SWAP 2", Swap2)] {
        assert_eq!(text.parse(), Ok(rule));
    }
    assert!("soosyrv-5".parse::<OpeningRule>().is_err());
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_legal_actions_finish_the_opening_and_can_be_taken_back(
        rule in prop::sample::select(OpeningRule::ALL),
        size in 9..=22u8,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 32),
    ) {
        let mut opening = Opening::new(rule, size, rule.usual_rule()).unwrap();
        for pick in picks {
            if opening.is_finished() {
                break;
            }
            let (before, action) = (opening.clone(), *pick.get(&opening.legal_actions()));
            prop_assert_eq!(action.to_string().parse(), Ok(action));
            opening.act(action).unwrap();
            let mut undone = opening.clone();
            prop_assert_eq!((undone.undo(), undone), (Some(action), before));
        }
        prop_assert!(opening.is_finished() && opening.legal_actions().is_empty());
        #[cfg(feature = "serde")]
        {
            let json = serde_json::to_string(&opening).unwrap();
            prop_assert_eq!(serde_json::from_str::<Opening>(&json).unwrap(), opening);
        }
    }
}
