//! Lets JavaScript repeat `gomoku bench`. Any failure traps.
#![allow(unsafe_code, reason = "exports need their own names")]

use std::cell::RefCell;

use gomoku_core::{Engine, Game, Limits, Point};

thread_local! {
    static GAME: RefCell<Game> = RefCell::default();
}

/// Adds a move to the position.
#[unsafe(no_mangle)]
pub extern "C" fn play(x: u8, y: u8) {
    GAME.with_borrow_mut(|game| game.play(Point::new(x, y))).expect("the move is legal");
}

/// The nodes of a search of the position, which is then emptied.
#[unsafe(no_mangle)]
pub extern "C" fn search(depth: u32) -> u64 {
    Engine::new().search(&GAME.take(), Limits::depth(depth)).expect("the game goes on").nodes()
}
