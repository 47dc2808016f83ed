//! Many quick games across rules, sizes, levels and threads: `cargo bench --bench soak -- [GAMES [KIB]]`.
//!
//! It plays 5,000 on a stack of 128 KiB unless told otherwise, and fails on an illegal move, a panic,
//! a hang, or memory that outlives its engine.

use std::error::Error;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

use gomoku_core::{Attack, Board, Engine, EngineError, Game, Level, Limits, Point, Rule};
use peak_alloc::PeakAlloc;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// No game comes near this, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);
/// What the standard library and the channel may keep.
const SLACK_BYTES: usize = 16 << 10;

type Failure = Box<dyn Error + Send + Sync>;

/// A move by one of the ways to ask for it.
fn choose(engine: &mut Engine, game: &Game, way: u32, limits: Limits) -> Result<Point, Failure> {
    Ok(match way {
        0 => engine.hint(game, limits)?.point(),
        1 => {
            engine.start(game, limits)?;
            engine.cancel().ok_or(EngineError::Idle)?.best_move()
        }
        2 => match engine.prove(game, Attack::Threats, limits.clone())?.line().first() {
            Some(&first) => first,
            None => engine.best_move(game, limits)?,
        },
        _ => engine.best_move(game, limits)?,
    })
}

/// Plays the game of this seed, and gives its length.
fn play(seed: u64) -> Result<usize, Failure> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = dice.random_range(Board::MIN_SIZE..=Board::MAX_SIZE);
    let mut game = Game::with_rule(size, Rule::ALL[seed as usize % Rule::ALL.len()])?;
    let memory = Engine::MIN_MEMORY << dice.random_range(0..10);
    let threads = dice.random_range(1..=4);
    let mut engine = Engine::builder().seed(seed).memory(memory).threads(threads).build()?;
    // About a third of the sides play at full strength, which alone uses the threads.
    let levels = [0; 2].map(|_| Level::new(dice.random_range(1..=15)).ok());
    while !game.is_over() {
        if game.must_pass() {
            game.pass()?;
            continue;
        }
        engine.set_level(levels[game.history().len() % 2]);
        let limits = Limits::nodes(dice.random_range(0..1000));
        game.play(choose(&mut engine, &game, dice.random_range(0..20), limits)?)?;
    }
    Ok(game.history().len())
}

fn main() -> Result<(), Failure> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let mut number = |default| arguments.next().map_or(Ok(default), |text| text.parse::<usize>());
    let (games, stack) = (number(5000)?, number(128)? << 10);
    let (before, mut moves) = (HEAP.current_usage(), 0);
    for seed in 0..games as u64 {
        let (sender, result) = mpsc::channel();
        let player =
            thread::Builder::new().stack_size(stack).spawn(move || sender.send(play(seed)))?;
        let played = result.recv_timeout(PATIENCE).unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => Err("it hangs".into()),
            RecvTimeoutError::Disconnected => Err("it panicked".into()),
        });
        moves += played.map_err(|error| format!("game {seed}: {error}"))?;
        drop(player.join());
    }
    let kept = HEAP.current_usage().saturating_sub(before);
    println!(
        "{games} games, {moves} moves; heap: {} KiB at most, {kept} bytes kept",
        HEAP.peak_usage() >> 10
    );
    if kept > SLACK_BYTES { Err("memory has grown".into()) } else { Ok(()) }
}
