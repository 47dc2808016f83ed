//! The engine plays both sides from h8.

use gomoku_core::{Engine, Game, Limits};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(); // 15x15, five or more wins
    let mut engine = Engine::new();
    game.play("h8".parse()?)?;
    while !game.is_over() {
        let found = engine.search(&game, Limits::nodes(20_000))?;
        game.play(found.best_move())?;
    }
    println!("{game}\nwinner: {:?}", game.winner());
    Ok(())
}
