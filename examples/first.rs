//! Plays a first move.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = gomoku_core::Game::new();
    game.play("h8".parse()?)?;
    println!("{game}");
    Ok(())
}
