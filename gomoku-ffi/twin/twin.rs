//! Does in Rust what twin.c does through the C library, so that the two can be compared.
//!
//! `moves` prints seeded games. `time` prints the nanoseconds of a play and an undo.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use gomoku_core::{Engine, Game, Level, Limits, Point, Rule};

fn moves() -> Result<(), Box<dyn Error>> {
    for (&rule, number) in Rule::ALL.iter().zip(0..) {
        let mut game = Game::from_moves("h8", 15, rule)?;
        let mut engine = Engine::builder().seed(u64::from(number) + 1).build()?;
        engine.set_level(Level::new(number).ok());
        while !game.is_over() && game.history().len() < 30 {
            game.play(engine.search(&game, Limits::nodes(3_000))?.best_move())?;
        }
        println!("{}", game.move_list());
    }
    Ok(())
}

fn time() -> Result<(), Box<dyn Error>> {
    const SWEEPS: usize = 200;
    let mut game = Game::from_moves("h8i9j8i8i7h9j9g9f9k10h6g5", 15, Rule::Freestyle)?;
    let points: Vec<Point> = game.legal_moves().collect();
    let mut best = f64::MAX;
    for _ in 0..300 {
        let start = Instant::now();
        for _ in 0..SWEEPS {
            for &point in &points {
                black_box(&mut game).play(point)?;
                black_box(&mut game).undo().ok_or("no move to undo")?;
            }
        }
        best = best.min(start.elapsed().as_secs_f64());
    }
    println!("{:.2}", best * 1e9 / (SWEEPS * points.len()) as f64);
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("moves") => moves(),
        Some("time") => time(),
        _ => Err("usage: twin moves|time".into()),
    }
}
