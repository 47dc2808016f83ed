//! The parser of typed move lists.

#![no_main]

use gomoku_core::{Game, Rule};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &str)| {
    let (size, rule, moves) = input;
    let (size, rule) = (size % 24, Rule::ALL[usize::from(rule) % Rule::ALL.len()]);
    if let Ok(game) = Game::from_moves(moves, size, rule) {
        assert_eq!(Game::from_moves(&game.move_list(), size, rule), Ok(game));
    }
});
