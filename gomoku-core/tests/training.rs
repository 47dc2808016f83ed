//! Positions as arrays, and the vectorised environment.

mod common;

use std::iter::repeat;

use common::{any_game, played, point, seeded};
use gomoku_core::{Color, Game, Rule, Symmetry, TrainingError, VectorEnv};
use proptest::prelude::*;

fn area(game: &Game) -> usize {
    usize::from(game.size()).pow(2)
}

fn planes(game: &Game) -> Vec<f32> {
    let mut planes = vec![7.0; Game::PLANES * area(game)];
    game.write_planes(&mut planes).unwrap();
    planes
}

fn mask(game: &Game) -> Vec<u8> {
    let mut mask = vec![7; area(game)];
    game.write_legal_mask(&mut mask).unwrap();
    mask
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn planes_and_mask_say_what_the_game_says(game in any_game()) {
        let (planes, mask, area) = (planes(&game), mask(&game), area(&game));
        let mover = game.to_move();
        for (at, point) in game.board().points().enumerate() {
            let stone = game.board().get(point);
            prop_assert_eq!(planes[at], f32::from(stone == Some(mover)));
            prop_assert_eq!(planes[area + at], f32::from(stone == Some(mover.opponent())));
            prop_assert_eq!(planes[2 * area + at], f32::from(mover == Color::Black));
            prop_assert_eq!(mask[at], u8::from(game.is_legal(point)));
        }
    }

    #[test]
    fn a_position_survives_being_an_array(game in any_game()) {
        let mut array = vec![7; area(&game)];
        game.write_array(&mut array).unwrap();
        let read = Game::from_array(&array, game.size(), game.rule(), Some(game.to_move()));
        prop_assert_eq!(read.unwrap().position_hash(), game.position_hash());
    }

    #[test]
    fn turned_planes_are_the_planes_of_the_turned_game(game in any_game()) {
        let source = planes(&game);
        let mut turned = source.clone();
        for symmetry in Symmetry::ALL {
            symmetry.transform_array(game.size(), &source, &mut turned).unwrap();
            prop_assert_eq!(&turned, &planes(&game.transformed(symmetry)));
        }
    }
}

#[test]
fn the_stones_of_an_array_tell_whose_turn_it_is_or_the_error_says_not() {
    let read = |stones: &[i8]| {
        let mut array = [0; 25];
        array[..stones.len()].copy_from_slice(stones);
        let game = Game::from_array(&array, 5, Rule::Freestyle, None);
        game.map(|game| game.to_move())
    };
    assert_eq!(read(&[1, -1]), Ok(Color::Black));
    assert_eq!(read(&[1]), Ok(Color::White));
    assert_eq!(read(&[-1]), Err(TrainingError::UnknownTurn { black: 0, white: 1 }));
    assert_eq!(read(&[1, 2]), Err(TrainingError::Value { point: point("b1"), value: 2 }));
}

#[test]
fn an_array_of_the_wrong_length_is_refused() {
    let wrong = |expected| Err(TrainingError::Length { expected, found: 3 });
    let mut env = VectorEnv::new(2, Game::new(), 0).unwrap();
    assert_eq!(Game::new().write_planes(&mut [0u8; 3]), wrong(675));
    assert_eq!(Game::new().write_legal_mask(&mut [0u8; 3]), wrong(225));
    assert_eq!(Symmetry::FlipX.transform_array(5, &[0; 3], &mut [0; 3]), wrong(25));
    assert_eq!(env.write_planes(&mut [0u8; 3]), wrong(1350));
    assert_eq!(env.step(&[0, 1, 2]), wrong(2));
}

#[test]
fn an_environment_needs_games_that_can_be_played() {
    let refusal = |count, start| VectorEnv::new(count, start, 0).unwrap_err();
    assert_eq!(refusal(0, Game::new()), TrainingError::Count(0));
    assert_eq!(refusal(usize::MAX, Game::new()), TrainingError::Count(usize::MAX));
    assert_eq!(refusal(1, played(Rule::Renju, "pass pass")), TrainingError::StartIsOver);
}

#[test]
fn one_illegal_action_is_named_and_no_game_advances() {
    let mut env = VectorEnv::new(3, played(Rule::Freestyle, "h8"), 0).unwrap();
    let mut refusal = |actions: [i32; 3]| env.step(&actions).unwrap_err().to_string();
    assert_eq!(refusal([0, 1, 112]), "game 2: move 2 (h8): the point is already taken");
    assert_eq!(refusal([0, -1, 2]), "game 1: action -1 is off the 15x15 board");
    assert_eq!(refusal([0, 225, 2]), "game 1: action 225 is off the 15x15 board");
    let huge = env.step(&[0, 1, u64::MAX]).unwrap_err().to_string();
    assert_eq!(huge, "game 2: action 18446744073709551615 is off the 15x15 board");
    assert!(env.games().iter().all(|game| game == env.start()));
}

#[test]
fn an_environment_follows_single_games_through_their_ends() {
    for &rule in Rule::ALL {
        let start = Game::with_rule(6, rule).unwrap();
        let mut env = VectorEnv::new(4, start.clone(), 1).unwrap();
        let mut games = vec![start.clone(); 4];
        let (mut actions, mut rewards, mut dones) = ([0u16; 4], [7.0; 4], [false; 4]);
        let (mut next, mut last, mut masks) = ([7.0; 4 * 108], [7.0; 4 * 108], [7; 4 * 36]);
        let (mut wins, mut draws) = (0, 0);
        for _ in 0..600 {
            env.write_random_actions(&mut actions).unwrap();
            env.step(&actions).unwrap();
            env.write_rewards(&mut rewards).unwrap();
            env.write_dones(&mut dones).unwrap();
            env.write_planes(&mut next).unwrap();
            env.write_final_planes(&mut last).unwrap();
            env.write_legal_masks(&mut masks).unwrap();
            for (at, game) in games.iter_mut().enumerate() {
                let mover = game.to_move();
                game.play(game.board().points().nth(actions[at].into()).unwrap()).unwrap();
                if !game.is_over() && game.legal_moves().next().is_none() {
                    game.pass().unwrap();
                }
                assert_eq!(rewards[at], f32::from(game.winner() == Some(mover)));
                assert_eq!(dones[at], game.is_over());
                assert_eq!(last[at * 108..][..108], planes(game));
                assert_eq!(env.finished_game(at), game.is_over().then_some(&*game));
                if game.is_over() {
                    *(if game.winner().is_some() { &mut wins } else { &mut draws }) += 1;
                    *game = start.clone();
                }
                assert_eq!(next[at * 108..][..108], planes(game));
                assert_eq!(masks[at * 36..][..36], mask(game));
            }
        }
        assert!(wins > 0 && draws > 0, "{rule}: {wins} wins and {draws} draws");
    }
}

#[test]
fn black_passes_when_only_an_overline_is_left() {
    #[rustfmt::skip]
    let array = [
         1,  1,  0,  1,  1,  1,
        -1, -1,  1, -1, -1,  1,
         1,  1, -1, -1,  1, -1,
        -1, -1,  1,  1, -1,  1,
         1,  1, -1, -1,  1, -1,
        -1, -1,  1,  1, -1,  0,
    ];
    let start = Game::from_array(&array, 6, Rule::Renju, Some(Color::White)).unwrap();
    let mut env = VectorEnv::new(1, start, 0).unwrap();
    env.step(&[35]).unwrap();
    assert_eq!(env.games()[0].move_list(), "f6pass");
    assert_eq!(env.games()[0].to_move(), Color::White);
}

#[test]
fn random_games_end_just_when_the_referee_finds_a_winning_line() {
    for (size, &rule) in [5, 9, 15, 22].into_iter().flat_map(|size| repeat(size).zip(Rule::ALL)) {
        let mut env = VectorEnv::new(1, Game::with_rule(size, rule).unwrap(), 2).unwrap();
        let mut action = [0u16];
        for _ in 0..1000 {
            env.write_random_actions(&mut action).unwrap();
            env.step(&action).unwrap();
            let game = env.finished_game(0).unwrap_or(&env.games()[0]);
            let judged = Game::from_board(game.board().clone(), rule, game.to_move()).unwrap();
            assert_eq!(game.status(), judged.status(), "{rule}\n{game}");
        }
    }
}
