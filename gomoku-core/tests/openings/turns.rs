//! The engine's turns under the opening rules.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use gomoku_core::OpeningRule::*;
use gomoku_core::{
    Engine, EngineError, Evaluation, Level, Limits, Opening, OpeningAction, OpeningError,
    OpeningRule, Rule, StopHandle,
};

use crate::common::*;
use crate::engine;

/// Lets the engine act for both players, and checks that each turn is one player's, and whole.
fn play_out(engine: &mut Engine, mut opening: Opening, limits: &Limits) -> Opening {
    while let Some(turn) = opening.turn() {
        for action in engine.opening_turn(&opening, limits.clone()).unwrap() {
            assert_eq!(opening.turn().unwrap().player(), turn.player());
            opening.act(action).unwrap();
        }
        assert_ne!(opening.turn().map(|next| next.player()), Some(turn.player()));
    }
    opening
}

fn turn(rule: OpeningRule, before: &str) -> Vec<OpeningAction> {
    engine(0).opening_turn(&opened(rule, before), Limits::nodes(8_000)).unwrap()
}

#[test]
fn the_engine_plays_every_rule_at_any_level_and_under_any_limit() {
    let stop = StopHandle::new();
    stop.stop();
    let limits = [Limits::nodes(0), Limits::nodes(600), Limits::none().with_stop(stop)];
    for (seed, &rule) in (0..).zip(OpeningRule::ALL) {
        for (index, limits) in limits.iter().enumerate() {
            let (size, by) = ([rule.min_size(), 15, 22][index], Rule::ALL[(seed + index) % 5]);
            play_out(&mut engine(seed as u64), Opening::new(rule, size, by).unwrap(), limits);
        }
        let mut engine = engine(0);
        engine.set_level(Level::new(seed as u8 + 1).ok());
        play_out(&mut engine, opened(rule, ""), &Limits::none());
    }
    let finished = engine(0).opening_turn(&opened(Pro, "h8, h9, a1"), Limits::none());
    assert_eq!(finished, Err(EngineError::Opening(OpeningError::Finished)));
}

#[test]
fn it_finds_the_most_offers_in_the_most_symmetrical_position_on_the_least_board() {
    let mut opening = Opening::new(Yamaguchi, 9, Rule::Renju).unwrap();
    for action in actions("e5, e6, f6, declare 16, stay, f5, offer a1") {
        opening.act(action).unwrap();
    }
    assert_eq!(play_out(&mut engine(0), opening, &Limits::nodes(300)).offers().len(), 16);
}

#[test]
fn it_takes_the_better_colour() {
    assert_eq!(turn(Swap, "h8, a1, i8"), actions("swap"));
    assert_eq!(turn(Swap2, "a1, h8, o15"), actions("stay"));
    assert_eq!(turn(Swap2, "a1, h8, o15, add-two, i8, a15"), actions("swap"));
    // Kagetsu wins for Black with two fifth moves, and Suisei for White with eight.
    assert_eq!(turn(Rif, "h8, h9, i9"), actions("swap"));
    assert_eq!(turn(Yamaguchi, "h8, i9, f6, declare 8")[0], OpeningAction::Stay);
}

#[test]
fn the_number_of_fifth_moves_decides_which_colour_is_better() {
    let answer = |number| turn(Yamaguchi, &format!("h8, h9, j9, declare {number}"))[0];
    assert_eq!([1, 16].map(answer), [OpeningAction::Swap, OpeningAction::Stay]);
}

#[test]
fn it_chooses_the_worst_offer_and_offers_ten_when_all_are_good() {
    let offered = "h8, h9, i9, stay, g7, offer i8, offer a15";
    assert_eq!(turn(Rif, offered), actions("choose a15"));
    let offers = turn(Taraguchi10, "h8, stay, h9, stay, i9, stay, e11");
    assert_eq!(offers.iter().filter(|it| matches!(it, OpeningAction::Offer(_))).count(), 10);
}

#[test]
fn the_stones_that_it_places_before_a_swap_are_even() {
    for (rule, before) in [(Swap, ""), (Taraguchi10, "h8, stay, h9, stay, i9, stay, g7, stay")] {
        let opening = play_out(&mut engine(1), opened(rule, before), &Limits::nodes(30_000));
        let found = engine(0).search(opening.game(), Limits::nodes(10_000)).unwrap();
        assert!(matches!(found.evaluation(), Evaluation::Estimate(-120..=120)), "{found:?}");
    }
}

#[test]
fn a_job_gives_in_slices_what_the_call_gives_and_a_legal_turn_when_cancelled() {
    let opening = opened(Soosyrv8, "h8, h9, j10, stay");
    let job = || engine(3).opening_turn_job(&opening, Limits::nodes(4_000)).unwrap();
    let (mut sliced, mut slices) = (job(), 0);
    let found = loop {
        slices += 1;
        if let Some(found) = sliced.advance(500).unwrap() {
            break found;
        }
    };
    assert!(slices >= 6, "{slices}");
    assert_eq!(Ok(found), engine(3).opening_turn(&opening, Limits::nodes(4_000)));

    let (mut cancelled, mut after) = (job(), opening.clone());
    assert_eq!(cancelled.advance(500), Ok(None));
    cancelled.cancel().unwrap().into_iter().for_each(|action| after.act(action).unwrap());
    assert!(after.declared().is_some());
}

#[test]
fn a_turn_ends_within_its_time() {
    for &rule in OpeningRule::ALL {
        let mut opening = opened(rule, "");
        while !opening.is_finished() {
            // Each reading of this clock takes a millisecond.
            let readings = Arc::new(AtomicU64::new(0));
            let counter = Arc::clone(&readings);
            let clock = move || Duration::from_millis(counter.fetch_add(1, Relaxed));
            let limits = Limits::time(Duration::from_millis(200)).with_clock(clock);
            let turn = engine(0).opening_turn(&opening, limits).unwrap();
            turn.into_iter().for_each(|action| opening.act(action).unwrap());
            assert!(readings.load(Relaxed) <= 200, "{opening:?} {readings:?}");
        }
    }
}
