//! The engine in games with other line lengths than five.

mod common;

use common::*;
use gomoku_core::Color::Black;
use gomoku_core::{
    Attack, Candidates, Color, Engine, EngineError, Evaluation, Game, Level, Limits, Rule,
};
use proptest::prelude::*;

#[test]
fn the_solver_and_the_coach_refuse_another_length_by_name() {
    let (game, mut engine) = (connecting(6, Rule::Freestyle, 4, "a1 a3 b1 b3 c1"), Engine::new());
    let (limits, refusal) = (|| Limits::nodes(100), Some(EngineError::Connect(4)));
    assert_eq!(engine.solve(&game, Attack::Fours, limits()).err(), refusal);
    assert_eq!(engine.hint(&game, limits()).err(), refusal);
    assert_eq!(engine.review(&game, limits(), |_, _| ()).err(), refusal);
    assert_eq!(engine.swap2(&game, limits()).err(), refusal);
    assert_eq!(game.must_block(), points("d1"));
}

fn engine(level: Option<u8>, seed: u64) -> Engine {
    let mut engine = Engine::builder().memory(8 << 20).seed(seed).build().unwrap();
    engine.set_level(level.map(|level| Level::new(level).unwrap()));
    engine
}

/// The worst outcome for the engine's `side` over every way in which the opponent can play.
fn worst_outcome(game: &mut Game, side: Color, engine: &mut Engine, nodes: u64) -> i8 {
    if game.is_over() {
        return game.winner().map_or(0, |winner| if winner == side { 1 } else { -1 });
    }
    let moves = match game.to_move() == side {
        true => vec![engine.best_move(game, Limits::nodes(nodes)).unwrap()],
        false => game.legal_moves().collect(),
    };
    let outcome = |point| {
        game.play(point).unwrap();
        let outcome = worst_outcome(game, side, engine, nodes);
        game.undo();
        outcome
    };
    moves.into_iter().map(outcome).min().unwrap()
}

#[test]
fn at_full_strength_it_never_loses_tic_tac_toe() {
    for (seed, side) in (0..3).flat_map(|seed| Color::ALL.map(|side| (seed, side))) {
        let mut start = connecting(3, Rule::Freestyle, 3, "");
        assert_eq!(worst_outcome(&mut start, side, &mut engine(None, seed), 20_000), 0);
    }
}

#[test]
fn at_full_strength_black_wins_four_in_a_row_on_6x6_against_every_defence() {
    let mut start = connecting(6, Rule::Freestyle, 4, "");
    assert_eq!(worst_outcome(&mut start, Black, &mut engine(None, 0), 100_000), 1);
}

#[test]
fn an_analysis_proves_each_move_of_tic_tac_toe() {
    let (game, limits) = (connecting(3, Rule::Freestyle, 3, "b2"), Limits::none());
    let found = engine(None, 0).analyze(&game, Candidates::Best(8), limits, |_| ()).unwrap();
    for line in found.lines() {
        let is_corner = points("a1 a3 c1 c3").contains(&line.first_move());
        assert_eq!(line.evaluation() == Evaluation::Estimate(0), is_corner);
        assert_eq!(matches!(line.evaluation(), Evaluation::Loss { .. }), !is_corner);
    }
    assert_eq!(found.lines().len(), 8);
}

#[test]
fn a_higher_level_beats_a_lower_one() {
    let has_strong_won = |seed| {
        let (mut game, strong) =
            (connecting(11, Rule::Freestyle, 6, ""), Color::ALL[seed as usize % 2]);
        while !game.is_over() {
            let level = if game.to_move() == strong { 8 } else { 1 };
            game.play(engine(Some(level), seed).best_move(&game, Limits::none()).unwrap()).unwrap();
        }
        game.winner().map(|winner| winner == strong)
    };
    // Six in a row is often drawn, even against level 1.
    let decided: Vec<bool> = (0..6).filter_map(has_strong_won).collect();
    assert!(decided.len() >= 3 && !decided.contains(&false), "{decided:?}");
}

#[test]
fn the_search_gives_the_same_answer_on_every_machine() {
    let game = connecting(9, Rule::Standard, 6, "e5 d4 e4");
    let found = engine(None, 7).search(&game, Limits::nodes(5000)).unwrap();
    assert_eq!(
        format!("{:?} {}", found.line(), found.evaluation()),
        "[e6, d5, f5, f3, c6, d6, d7, g4] -8"
    );
}

/// Unfinished games of the other line lengths.
fn open_game() -> impl Strategy<Value = Game> {
    let rule = prop::sample::select(&[Rule::Freestyle, Rule::Standard]);
    let tries = prop::collection::vec((0..7u8, 0..7u8), 0..50);
    (prop::sample::select(&[3u8, 4, 6]), 0..3u8, rule, tries).prop_map(|(n, spare, rule, tries)| {
        let mut game = connecting(n + spare, rule, n, "");
        for point in tries {
            if game.play(point.into()).is_ok() && game.is_over() {
                game.undo();
            }
        }
        game
    })
}

/// Whether the side to move can force a win (1), must lose (-1) or neither, within so many plies.
fn minimax(game: &mut Game, plies: u16) -> i8 {
    if game.is_over() || plies == 0 {
        return -i8::from(game.winner().is_some());
    }
    let mut best = -1;
    for point in game.legal_moves().collect::<Vec<_>>() {
        game.play(point).unwrap();
        best = best.max(-minimax(game, plies - 1));
        game.undo();
        if best == 1 {
            break;
        }
    }
    best
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_level_takes_a_win_and_from_level_2_blocks_one_however_short_the_search(
        game in open_game(), level in 1..=10u8, nodes in 0..400u64, seed: u64,
    ) {
        let best = engine(Some(level), seed).best_move(&game, Limits::nodes(nodes)).unwrap();
        let wins = |point| {
            let mut after = game.clone();
            after.play(point).unwrap();
            after.winner().is_some()
        };
        if game.legal_moves().any(wins) {
            prop_assert!(wins(best));
        } else if level > 1 && !game.must_block().is_empty() {
            prop_assert!(game.must_block().contains(&best));
        }
        prop_assert!(game.is_legal(best));
    }

    #[test]
    fn what_it_calls_proven_is_so_and_a_win_is_played_out(mut game in open_game(), nodes in 0..900u64) {
        let found = engine(None, 0).search(&game, Limits::nodes(nodes)).unwrap();
        let (outcome, plies) = match found.evaluation() {
            Evaluation::Win { plies } => (1, plies),
            Evaluation::Loss { plies } => (-1, plies),
            Evaluation::Estimate(_) => return Ok(()),
        };
        if (game.legal_moves().count() as f64).powi(plies.into()) < 1e6 {
            prop_assert_eq!(minimax(&mut game, plies), outcome);
        }
        found.line().iter().for_each(|&point| game.play(point).unwrap());
        prop_assert!(game.winner().is_some());
        prop_assert_eq!(found.line().len(), usize::from(plies));
    }

    #[test]
    fn a_sliced_search_finds_what_a_whole_one_does(game in open_game(), slice in 1..90u64) {
        let (mut engine, limits) = (engine(None, 3), || Limits::nodes(700));
        let whole = engine.search(&game, limits()).unwrap();
        engine.start_sliced(&game, limits()).unwrap();
        let sliced = std::iter::repeat_with(|| engine.advance(slice).unwrap()).flatten().next();
        let sliced = sliced.unwrap();
        prop_assert_eq!((sliced.lines(), sliced.nodes()), (whole.lines(), whole.nodes()));
        prop_assert!(whole.nodes() <= 700);
    }
}
