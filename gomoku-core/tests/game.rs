//! Points, boards, setup, line lengths, undo and symmetry.

mod common;

use std::collections::HashSet;

use common::*;
use gomoku_core::Color::{Black, White};
use gomoku_core::{
    Board, BoardError, Color, Game, Mode, Point, Rule, SetupError, Status, Symmetry,
};
use proptest::prelude::*;

#[test]
fn points_parse_in_either_case_and_use_the_letter_i() {
    assert_eq!(" I10 ".parse(), Ok(Point::new(8, 9)));
    for bad in ["", "h", "8", "h0", "h-1", "h+8", "hh8", "h8x", "é8", "h99999999999"] {
        assert!(bad.parse::<Point>().is_err(), "{bad:?}");
    }
    assert_eq!(Point::from_index(17, 15), Some(point("c2")));
    assert_eq!(Point::from_index(225, 15), None);
    assert_eq!(Point::new(255, 255).to_string(), "(255, 255)");
}

#[test]
fn rules_and_colours_parse_from_their_names() {
    for &rule in Rule::ALL {
        assert_eq!(rule.to_string().to_uppercase().parse(), Ok(rule));
    }
    assert_eq!("White".parse(), Ok(White));
    assert!("chess".parse::<Rule>().is_err() && "red".parse::<Color>().is_err());
}

#[test]
fn sizes_run_from_5_to_22() {
    assert_eq!(Game::with_rule(4, Rule::Freestyle), Err(BoardError::Size(4)));
    assert_eq!(Board::new(2), Err(BoardError::Size(2)));
    assert_eq!(Board::new(23), Err(BoardError::Size(23)));
    assert_eq!(Game::with_rule(22, Rule::Caro).unwrap().legal_moves().count(), 484);
}

#[test]
fn a_diagram_has_row_1_at_the_bottom() {
    let game = Game::from_moves("a1b2", 5, Rule::Freestyle).unwrap();
    let diagram =
        " 5 . . . . .\n 4 . . . . .\n 3 . . . . .\n 2 . O . . .\n 1 X . . . .\n   a b c d e";
    assert_eq!(game.to_string(), diagram);
}

#[test]
fn a_stone_cannot_be_set_up_twice_or_off_the_board() {
    let mut board = board("X");
    assert_eq!(board.place(point("a1"), White), Err(BoardError::Taken(point("a1"))));
    let off = BoardError::OffBoard { point: point("p1"), size: 15 };
    assert_eq!(board.place(point("p1"), White), Err(off));
}

#[test]
fn an_impossible_position_says_why() {
    let judge = |rule, to_move, diagram| {
        Game::from_board(board(diagram), rule, to_move).map(|game| game.status())
    };
    let free = Rule::Freestyle;
    assert_eq!(judge(free, White, "X X X X X"), Ok(Status::Won(Black)));
    assert_eq!(judge(free, Black, "X X X X X"), Err(SetupError::WinnerToMove(Black)));
    assert_eq!(judge(free, White, "X X X X X O O O O O"), Err(SetupError::BothWon));
    assert_eq!(judge(free, White, "X X X X X . X X X X X"), Err(SetupError::WonTwice(Black)));
    assert_eq!(judge(Rule::Renju, White, "X X X X X X"), Err(SetupError::Overline(point("a1"))));
    assert_eq!(judge(Rule::Standard, Black, "X X X X X X"), Ok(Status::Ongoing));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_restores_each_earlier_game(game in any_game()) {
        let mut replay = Game::with_rule(game.size(), game.rule()).unwrap();
        let mut earlier = Vec::new();
        for played in game.history() {
            earlier.push(replay.clone());
            match played.point() {
                Some(point) => replay.play(point).unwrap(),
                None => replay.pass().unwrap(),
            }
        }
        while let Some(expected) = earlier.pop() {
            replay.undo();
            prop_assert_eq!(replay.position_hash(), expected.position_hash());
            prop_assert_eq!(&replay, &expected);
        }
        prop_assert_eq!(replay.undo(), None);
    }

    #[test]
    fn a_played_position_can_be_set_up_and_has_the_same_hash(game in any_game()) {
        let set_up = Game::from_board(game.board().clone(), game.rule(), game.to_move()).unwrap();
        prop_assert_eq!(set_up.winning_stones(), game.winning_stones());
        prop_assert_eq!(set_up.position_hash(), game.position_hash());
        prop_assert_eq!(&set_up.setup(), game.board());
    }

    #[test]
    fn results_are_the_same_under_all_eight_symmetries(game in any_game()) {
        for symmetry in Symmetry::ALL {
            let turned = game.transformed(symmetry);
            let replay = Game::from_moves(&turned.move_list(), game.size(), game.rule()).unwrap();
            prop_assert_eq!(&replay, &turned);
            let mut stones: Vec<_> =
                game.winning_stones().iter().map(|&p| symmetry.apply(p, game.size())).collect();
            stones.sort();
            prop_assert_eq!(replay.winning_stones(), stones);
            prop_assert_eq!(replay.forbidden_points().len(), game.forbidden_points().len());
            prop_assert_eq!(&turned.transformed(symmetry.inverse()), &game);
        }
    }
}

#[test]
fn position_hashes_never_change_because_users_store_them() {
    for (rule, hash) in [
        (Rule::Freestyle, 0x6e519e678b687fbb),
        (Rule::Standard, 0x3327d3ea708dbf28),
        (Rule::Renju, 0x588d4f8ee4507d13),
        (Rule::Caro, 0x62380b44315c8a2f),
        (Rule::CaroOverline, 0x985f1307175c346f),
    ] {
        assert_eq!(played(rule, "h8 i9 j7").position_hash(), hash, "{rule}");
    }
    for (connect, hash) in
        [(3, 0x4593e9853dcb56a4), (4, 0x24330b58e59e0cc9), (6, 0xced93212ba6ee2ae)]
    {
        assert_eq!(connecting(9, Rule::Freestyle, connect, "e5").position_hash(), hash);
    }
}

#[test]
fn a_game_says_who_began_and_what_was_played_last() {
    let mut game = drawn(Rule::Renju, White, "X");
    assert_eq!((game.first_to_move(), game.last_move()), (White, None));
    game.play(point("h8")).unwrap();
    assert_eq!((game.first_to_move(), game.to_move()), (White, Black));
    assert_eq!(game.last_move().unwrap().to_string(), "h8");
    let stones = ["a1", "h8", "b1", "p1"].map(|name| game.stone_at(point(name)));
    assert_eq!(stones, [Some(Black), Some(White), None, None]);
    assert_eq!(game.setup(), board("X"));
}

#[test]
fn a_board_that_was_set_up_is_drawn_once_it_is_full() {
    let (mut board, last) = (Board::new(6).unwrap(), point("f6"));
    for at in Board::new(6).unwrap().points().filter(|&at| at != last) {
        board.place(at, Color::ALL[usize::from(at.x() / 2 + at.y()) % 2]).unwrap();
    }
    let mut game = Game::from_board(board, Rule::Freestyle, White).unwrap();
    assert_eq!(game.status(), Status::Ongoing);
    game.play(last).unwrap();
    assert_eq!(game.status(), Status::Draw);
    let full = Game::from_board(game.board().clone(), Rule::Freestyle, Black).unwrap();
    assert_eq!(full.status(), Status::Draw);
}

#[test]
fn a_five_excuses_only_an_overline_that_its_last_stone_made() {
    let judge = |first_row| {
        let board = board(&(". . X\n".repeat(4) + first_row));
        Game::from_board(board, Rule::Renju, White).map(|game| game.status())
    };
    assert_eq!(judge("X X X X X X"), Ok(Status::Won(Black)));
    assert_eq!(judge(". . X . X X X X X X"), Err(SetupError::Overline(point("e1"))));
}

#[test]
fn a_line_has_3_to_6_stones_and_must_fit_the_board_and_the_rule() {
    let refusal = |size, rule, connect| Game::with_connect(size, rule, connect).unwrap_err();
    assert_eq!(refusal(9, Rule::Freestyle, 2), BoardError::Connect(2));
    assert_eq!(refusal(9, Rule::Freestyle, 7), BoardError::Connect(7));
    assert_eq!(refusal(2, Rule::Freestyle, 3), BoardError::Size(2));
    assert_eq!(refusal(5, Rule::Standard, 6), BoardError::LineTooLong { connect: 6, size: 5 });
    for rule in [Rule::Renju, Rule::Caro, Rule::CaroOverline] {
        assert_eq!(refusal(15, rule, 4), BoardError::RuleNeedsFive(4));
    }
    let small = Game::from_board(Board::new(4).unwrap(), Rule::Freestyle, Black);
    assert_eq!(small, Err(SetupError::Board(BoardError::Size(4))));
}

#[test]
fn tic_tac_toe_has_its_known_numbers_of_games_and_positions() {
    fn walk(game: &mut Game, ends: &mut [u32; 3], seen: &mut HashSet<u64>) {
        seen.insert(game.position_hash());
        if game.is_over() {
            ends[game.winner().map_or(2, |winner| winner as usize)] += 1;
        }
        for point in game.legal_moves().collect::<Vec<_>>() {
            game.play(point).unwrap();
            walk(game, ends, seen);
            game.undo();
        }
    }
    let (mut ends, mut seen) = ([0; 3], HashSet::new());
    walk(&mut connecting(3, Rule::Freestyle, 3, ""), &mut ends, &mut seen);
    assert_eq!((ends, seen.len()), ([131_184, 77_904, 46_080], 5478));
}

#[test]
fn a_longer_line_wins_under_freestyle_but_not_under_standard() {
    let moves = "a1 a3 b1 b3 d1 d3 e1 f6 c1";
    assert_eq!(connecting(6, Rule::Freestyle, 4, moves).winning_stones(), points("a1 b1 c1 d1 e1"));
    let mut standard = connecting(6, Rule::Standard, 4, moves);
    standard.play(point("c3")).unwrap();
    assert_eq!(standard.winning_stones(), points("a3 b3 c3 d3"));
}

#[test]
fn five_does_not_win_at_six_in_a_row() {
    let mut game = connecting(6, Rule::Freestyle, 6, "a1 a2 b2 a3 c3 a4 d4 a5 e5 a6");
    assert_eq!(game.status(), Status::Ongoing);
    game.play(point("f6")).unwrap();
    assert_eq!(game.status(), Status::Won(Black));
}

#[test]
fn each_line_length_has_its_own_hashes() {
    let hash = |connect| connecting(9, Rule::Freestyle, connect, "e5").position_hash();
    assert_eq!((3..=6).map(hash).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn the_points_to_block_are_those_that_complete_a_line_of_that_length() {
    assert_eq!(connecting(6, Rule::Freestyle, 4, "b1 a3 c1 b3 d1").must_block(), points("a1 e1"));
}

#[test]
fn a_setup_is_judged_by_its_line_length() {
    let judge = |connect, to_move| {
        Game::from_board_with_connect(board("X X X X"), Rule::Freestyle, connect, to_move)
    };
    assert_eq!(judge(4, White).unwrap().status(), Status::Won(Black));
    assert_eq!(judge(4, Black), Err(SetupError::WinnerToMove(Black)));
    assert_eq!(judge(6, Black).unwrap().status(), Status::Ongoing);
}

const AS_BLACK: Mode = Mode::Computer { person: Black };
const AS_WHITE: Mode = Mode::Computer { person: White };

fn undone(moves: &str, mode: Mode) -> Vec<String> {
    played(Rule::Renju, moves).undo_with_reply(mode).iter().map(ToString::to_string).collect()
}

#[test]
fn an_undo_takes_a_persons_move_and_the_reply_if_there_is_one() {
    assert_eq!(undone("h8 i9 h9 h10", AS_BLACK), ["h9", "h10"]);
    assert_eq!(undone("h8 i9 h9", AS_BLACK), ["h9"]);
    assert_eq!(undone("h8 pass h9", AS_WHITE), ["pass", "h9"]);
    assert_eq!(undone("h8 i9 h9 h10", Mode::TwoPlayers), ["h10"]);
    assert!(undone("h8", AS_WHITE).is_empty());
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn what_an_undo_gives_plays_the_game_again(
        game in any_game(),
        mode in prop::sample::select(&[AS_BLACK, AS_WHITE, Mode::TwoPlayers][..]),
    ) {
        let mut again = game.clone();
        let moves = again.undo_with_reply(mode);
        prop_assert_eq!(game.can_undo(mode), !moves.is_empty());
        prop_assert!(moves.is_empty() || mode.is_person(again.to_move()));
        for played in moves {
            again.play_or_pass(played.point()).unwrap();
        }
        prop_assert_eq!(again, game);
    }
}

#[test]
fn each_rule_comes_back_from_its_protocol_number_and_a_continuous_game_has_none() {
    for (&rule, number) in Rule::ALL.iter().zip([0, 1, 4, 9, 8]) {
        assert_eq!(rule.protocol_number(), number);
        assert_eq!(Rule::from_protocol_number(number), Some(rule));
    }
    assert_eq!(Rule::from_protocol_number(3), None);
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn the_legal_moves_are_the_points_that_can_be_played(game in any_game()) {
        let points = (0..).map_while(|index| Point::from_index(index, game.size()));
        let playable: Vec<_> = points.clone().filter(|&at| game.clone().play(at).is_ok()).collect();
        prop_assert_eq!(&game.legal_moves().collect::<Vec<_>>(), &playable);
        prop_assert_eq!(&points.filter(|&at| game.is_legal(at)).collect::<Vec<_>>(), &playable);
        prop_assert_eq!(game.must_pass(), playable.is_empty() && !game.is_over());
    }
}
