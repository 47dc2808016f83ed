//! The incremental position against the referee, over any plays, passes and undos.

#![no_main]

use gomoku_core::{Engine, Game, Limits, Point, Rule, internals::shadow::Shadow};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, &[u8])| {
    let (size, rule, corner, actions) = input;
    let (size, rule) = (5 + size % 18, Rule::ALL[usize::from(rule) % Rule::ALL.len()]);
    let mut game = Game::with_rule(size, rule).unwrap();
    let mut shadow = Shadow::new(&game);
    // Stones crowd into a patch, which may touch any edge.
    let room = size.saturating_sub(11) + 1;
    let (left, bottom) = (corner % 16 % room, corner / 16 % room);
    for &action in actions {
        let changed = match action {
            240.. => game.undo().is_some(),
            239 => game.pass().is_ok(),
            _ => game.play(Point::new(left + action % 11, bottom + action / 11 % 11)).is_ok(),
        };
        if changed {
            shadow.follow(&game);
        }
    }
    shadow.assert_agrees(&game);

    let mut engine = Engine::builder().memory(Engine::MIN_MEMORY).build().unwrap();
    if let Ok(found) = engine.search(&game, Limits::nodes(300)) {
        found.line().iter().for_each(|&point| game.play(point).unwrap());
    }
});
