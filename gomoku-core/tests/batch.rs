//! Self-play and the analysis of many positions.

mod common;

use common::played;
use gomoku_core::{
    Batch, Candidates, Engine, Evaluation, Game, Level, Limits, Rule, StopHandle, TrainingError,
};

fn batch() -> Batch {
    Batch::new(Limits::nodes(300)).with_seed(7)
}

#[test]
fn self_play_depends_on_the_seed_and_not_on_the_threads() {
    let start = Game::with_rule(9, Rule::Renju).unwrap();
    let play = |batch: Batch| batch.self_play(&start, 6, |_, _| {}).unwrap();
    let alone = play(batch());
    assert_eq!(alone, play(batch().with_threads(3)));
    assert!(play(batch().with_seed(8)).games().iter().all(|game| !alone.games().contains(game)));
    assert!(alone.games().windows(2).all(|pair| pair[0] != pair[1] && pair[0].is_over()));
}

#[test]
fn each_sample_is_a_position_of_its_game_from_the_movers_side() {
    let play = batch().with_random_moves(3).self_play(&Game::new(), 3, |_, _| {}).unwrap();
    let moves: usize = play.games().iter().map(|game| game.history().len() - 3).sum();
    assert_eq!(play.samples().len(), moves);
    let (mut planes, mut expected) = (vec![7u8; moves * 675], [0; 675]);
    play.write_planes(&mut planes).unwrap();
    for (sample, planes) in play.samples().iter().zip(planes.chunks(675)) {
        let game = &play.games()[sample.game()];
        let mut position = Game::new();
        for earlier in &game.history()[..sample.moves_before()] {
            position.play(earlier.point().unwrap()).unwrap();
        }
        position.write_planes(&mut expected).unwrap();
        assert_eq!(planes, expected);
        assert_eq!(sample.to_move(), position.to_move());
        assert_eq!(sample.outcome() == 1, game.winner() == Some(sample.to_move()));
        assert_eq!(sample.outcome() == 0, game.winner().is_none());
        assert_eq!(game.history()[sample.moves_before()].point(), Some(sample.point()));
    }
    let won = play.samples().iter().rfind(|sample| sample.outcome() == 1).unwrap();
    assert_eq!(won.evaluation(), Evaluation::Win { plies: 1 });
    assert_eq!(won.evaluation().expected_outcome(), 1.0);
}

#[test]
fn analysis_gives_what_a_new_engine_would_in_order() {
    let games = ["h8", "h8i9", "h8i9g10", "a1b2c3d5"].map(|moves| played(Rule::Standard, moves));
    let mut reports = Vec::new();
    let found = batch().with_threads(2).analyze_many(&games, |done, of| reports.push((done, of)));
    assert_eq!(reports, [(1, 4), (2, 4), (3, 4), (4, 4)]);
    for (at, found) in found.unwrap().iter().enumerate() {
        let mut engine = Engine::builder().memory(Batch::DEFAULT_MEMORY).build().unwrap();
        let alone = engine.analyze(&games[at], Candidates::Best(1), Limits::nodes(300), |_| ());
        let alone = alone.unwrap();
        assert_eq!((found.lines(), found.nodes()), (alone.lines(), alone.nodes()));
    }
}

#[test]
fn analysis_at_a_level_gives_that_levels_move() {
    let (games, level) = ([played(Rule::Standard, "h8i9g10")], Level::new(2).unwrap());
    for seed in 0..8 {
        let found = batch().with_level(level).with_seed(seed).analyze_many(&games, |_, _| {});
        let mut engine = Engine::builder().level(level).seed(seed).build().unwrap();
        let alone = engine.best_move(&games[0], Limits::nodes(300)).unwrap();
        assert_eq!(found.unwrap()[0].best_move(), alone);
    }
}

#[test]
fn a_stop_handle_is_no_limit_for_each_search() {
    let batch = Batch::new(Limits::none().with_stop(StopHandle::new()));
    assert_eq!(batch.self_play(&Game::new(), 1, |_, _| {}), Err(TrainingError::NoLimit));
    assert_eq!(batch.analyze_many(&[Game::new()], |_, _| {}), Err(TrainingError::NoLimit));
    assert!(batch.with_level(Level::new(1).unwrap()).self_play(&Game::new(), 1, |_, _| {}).is_ok());
}

#[test]
fn a_stop_keeps_the_games_that_were_finished() {
    let stop = StopHandle::new();
    let batch = Batch::new(Limits::nodes(300).with_stop(stop.clone()));
    let play = batch.self_play(&Game::new(), 1000, |_, _| stop.stop()).unwrap();
    assert_eq!(play.games().len(), 1);
    let none = batch.with_threads(2).self_play(&Game::new(), 1000, |_, _| {}).unwrap();
    assert!(none.games().is_empty() && none.samples().is_empty());
}

#[test]
fn a_stop_drops_the_analysis_that_it_cut_short() {
    let stop = StopHandle::new();
    let stopping = stop.clone();
    let limits = Limits::nodes(300).with_stop(stop).with_clock(move || {
        stopping.stop();
        Default::default()
    });
    let found = Batch::new(limits).analyze_many(&[played(Rule::Freestyle, "h8i9")], |_, _| {});
    assert_eq!(found.unwrap().len(), 0);
}

#[test]
fn a_finished_game_or_no_thread_is_refused_before_any_search() {
    let games = [Game::new(), played(Rule::Renju, "pass pass")];
    let refusal = |batch: Batch, games| batch.analyze_many(games, |_, _| panic!()).unwrap_err();
    assert!(matches!(refusal(batch(), &games), TrainingError::Search { game: 1, .. }));
    assert_eq!(refusal(batch().with_threads(0), &games[..1]), TrainingError::Threads(0));
}
