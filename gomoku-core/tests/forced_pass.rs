//! Renju positions that leave Black only forbidden points.

mod common;

use common::point;
use gomoku_core::{
    Attack, Batch, Engine, EngineError, Game, Limits, Rule, Status, VectorEnv, Verdict,
};

/// A 7×7 board that is full but for d1, which would be Black's overline.
fn stuck() -> Game {
    Game::from_moves(include_str!("data/forced-pass.pos"), 7, Rule::Renju).unwrap()
}

#[test]
fn black_must_pass_and_white_may_take_the_point() {
    let mut game = stuck();
    assert!(game.must_pass() && game.legal_moves().next().is_none());
    game.pass().unwrap();
    assert!(!game.must_pass());
    game.play(point("d1")).unwrap();
    assert_eq!((game.status(), game.must_pass()), (Status::Draw, false));
}

#[test]
fn the_engine_says_so_and_claims_no_win() {
    let (mut engine, limits) = (Engine::new(), || Limits::nodes(100));
    assert_eq!(engine.search(&stuck(), limits()), Err(EngineError::MustPass));
    assert_eq!(engine.hint(&stuck(), limits()), Err(EngineError::MustPass));
    assert_eq!(engine.solve(&stuck(), Attack::Threats, limits()).unwrap().verdict(), Verdict::None);
}

#[test]
fn a_review_does_not_blame_the_pass() {
    let mut game = stuck();
    game.pass().unwrap();
    let review = Engine::new().review(&game, Limits::nodes(100), |_, _| ()).unwrap();
    let pass = review.moves().last().unwrap();
    assert_eq!((pass.played().point(), pass.mark(), pass.better()), (None, None, None));
}

#[test]
fn the_environment_and_self_play_pass_for_black() {
    let (mut before, mut after) = (stuck(), stuck());
    let last = before.undo().unwrap().point().unwrap();
    after.pass().unwrap();
    let mut env = VectorEnv::new(1, before, 0).unwrap();
    env.step(&[last.index(7)]).unwrap();
    assert_eq!(env.games(), [after.clone()]);
    assert_eq!(VectorEnv::new(1, stuck(), 0).unwrap().start(), &after);

    let played = Batch::new(Limits::nodes(100)).self_play(&stuck(), 1, |_, _| ()).unwrap();
    after.play(point("d1")).unwrap();
    assert_eq!((played.games(), played.samples().len()), (&[after][..], 1));
}
