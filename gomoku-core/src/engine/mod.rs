//! The front door: an engine's settings, and its searches.

mod any_search;
mod attention;
mod balancer;
mod builder;
mod calibration;
mod coach;
mod error;
mod hint;
mod hinter;
mod job;
mod level;
mod lines;
mod opener;
mod opening;
mod pace;
mod planning;
mod ponder;
mod pondering;
mod purse;
mod puzzle;
mod result;
mod review;
mod reviewer;
mod running;
mod scout;
mod seed;
mod sieve;
mod solving;
mod task;
mod threads;

use alloc::sync::Arc;
use core::fmt;

pub use builder::EngineBuilder;
pub use error::{EngineError, PuzzleError};
pub use hint::{Hint, Reason};
pub use job::Job;
pub use level::Level;
pub use opening::Swap2Choice;
use pondering::Pondering;
pub use puzzle::{Grade, Judgement, Puzzle};
pub use result::{Evaluation, Line, SearchResult};
pub use review::{Mark, Review, ReviewedMove};
use seed::Seed;
pub use seed::random_seed;

use crate::limits::Budget;
use crate::search::TranspositionTable;
use crate::{Game, Limits, Point};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
#[cfg_attr(feature = "std", doc = include_str!("../../../docs/analysis.md"))]
#[doc = include_str!("../../../README.md")]
struct Manual;

/// Which moves [`Engine::analyze`] gives a line for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Candidates<'a> {
    /// The best so many, or every legal move if there are fewer.
    Best(usize),
    /// These, which must be legal. A repeated one counts once.
    Moves(&'a [Point]),
}

/// A player and analyst for any size and rule. It remembers positions from search to search.
///
/// A new or cleared engine with the same version, seed, memory budget and node limit, on one
/// thread, gives the same answer on every machine.
///
/// ```
/// use gomoku_core::{Engine, Evaluation, Game, Limits, Rule};
///
/// let game = Game::from_moves("h8 a1 i8 a3 j8 a5", 15, Rule::Freestyle)?;
/// let found = Engine::new().search(&game, Limits::nodes(10_000))?;
/// assert_eq!(found.evaluation(), Evaluation::Win { plies: 3 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    level: Option<Level>,
    seed: Seed,
    memory: usize,
    threads: usize,
    /// Allocated when first needed.
    table: Option<Arc<TranspositionTable>>,
    running: Option<Job<SearchResult>>,
    pondering: Pondering,
}

impl Engine {
    /// The memory budget of a new engine: 32 MiB.
    pub const DEFAULT_MEMORY: usize = 32 << 20;
    /// The least memory budget: 1 KiB.
    pub const MIN_MEMORY: usize = 1 << 10;
    /// The most threads that one search can use: 256, or 1 without `std`.
    pub const MAX_THREADS: usize = if cfg!(feature = "std") { 256 } else { 1 };

    /// Full strength, seed 0, one thread and the default memory, which the first search allocates.
    pub const fn new() -> Engine {
        Engine {
            level: None,
            seed: Seed::Unset,
            memory: Engine::DEFAULT_MEMORY,
            threads: 1,
            table: None,
            running: None,
            pondering: Pondering::Nothing,
        }
    }

    /// The level; `None` is full strength.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// Sets the level of later searches for a move; `None` is full strength.
    /// Where both a level and limits are given, the tighter applies.
    pub fn set_level(&mut self, level: Option<Level>) {
        self.level = level;
        self.seed.follow_level(level.is_some());
    }

    /// The seed: the one given, else at a level the one drawn for the present game, else 0.
    pub fn seed(&self) -> u64 {
        self.seed.get()
    }

    /// Sets the seed, which varies play among near-equal moves and decides a level's mistakes.
    ///
    /// Until one is set, an engine with a level [draws its own](random_seed): at first, when it is
    /// cleared, and when it is asked for a move in a game that does not continue the last one.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = Seed::Given(seed);
    }

    /// Goes back to having no seed given.
    pub fn unset_seed(&mut self) {
        self.seed = Seed::Unset;
        self.seed.follow_level(self.level.is_some());
    }

    /// Whether the seed was given, and so stays the same from game to game.
    pub fn is_seed_set(&self) -> bool {
        matches!(self.seed, Seed::Given(_))
    }

    /// The memory budget in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// Sets the bytes for the hash table, allocates them and forgets all positions.
    pub fn set_memory(&mut self, bytes: usize) -> Result<(), EngineError> {
        self.ensure_idle()?;
        let table = allocate(bytes)?;
        self.forget();
        self.table = Some(table);
        self.memory = bytes;
        Ok(())
    }

    /// The number of threads.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Sets how many threads later full-strength searches use. With more than one, results vary
    /// from run to run.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), EngineError> {
        if !(1..=Engine::MAX_THREADS).contains(&threads) {
            return Err(EngineError::Threads(threads));
        }
        self.threads = threads;
        Ok(())
    }

    /// Forgets all positions, and keeps the settings. A seed that the engine drew is drawn anew.
    pub fn clear(&mut self) -> Result<(), EngineError> {
        self.ensure_idle()?;
        self.seed.begin_game();
        self.forget();
        Ok(())
    }

    /// Finds a move for the side to move, at the engine's level. However early the limits end
    /// the search, the move is legal, takes a five and, from level 2, blocks a four.
    pub fn search(&mut self, game: &Game, limits: Limits) -> Result<SearchResult, EngineError> {
        Ok(self.move_task(game, limits)?.run(&mut |_| ()))
    }

    /// The move of [`Engine::search`] alone.
    pub fn best_move(&mut self, game: &Game, limits: Limits) -> Result<Point, EngineError> {
        Ok(self.search(game, limits)?.best_move())
    }

    /// As [`Engine::search`], calling `progress` on this thread after each finished depth.
    pub fn search_with_progress(
        &mut self,
        game: &Game,
        limits: Limits,
        mut progress: impl FnMut(&SearchResult),
    ) -> Result<SearchResult, EngineError> {
        let mut task = self.move_task(game, limits)?;
        // After a ponder hit the next depth may be a long way off.
        if task.depth() > 0 {
            progress(&task.result());
        }
        Ok(task.run(&mut progress))
    }

    /// Gives a line for each of the `candidates`, at full strength whatever the level and seed,
    /// calling `progress` on this thread after each finished depth.
    ///
    /// Unlike [`Engine::search`], it goes on when the move is clear, until a limit is reached or
    /// every line is proven. However it ends, each of several lines is that of the last depth that
    /// was [finished for it](Line::depth).
    pub fn analyze(
        &mut self,
        game: &Game,
        candidates: Candidates<'_>,
        limits: Limits,
        mut progress: impl FnMut(&SearchResult),
    ) -> Result<SearchResult, EngineError> {
        Ok(self.plan_analysis(game, candidates, limits)?.run(&mut progress))
    }

    /// Finds the one or two moves, the mover's and then the opponent's, after which the mover's
    /// [estimate](Evaluation::Estimate) is nearest to `target`. A target of 0 evens the game.
    ///
    /// The best line starts with those `stones`, and up to three more lines give other choices.
    /// The seed varies them. As with [`Engine::analyze`], it is at full strength, goes on until a
    /// limit is reached, and calls `progress` after each depth. It tries 8,192 pairs at most.
    ///
    /// ```
    /// use gomoku_core::{Engine, Game, Limits, Rule};
    ///
    /// let game = Game::from_moves("h8 h9 h6", 15, Rule::Standard)?;
    /// let found = Engine::new().balancing_moves(&game, 2, 0, Limits::nodes(30_000), |_| ())?;
    /// let [white, black] = [found.line()[0], found.line()[1]];
    /// assert!((found.evaluation().win_chance() - 0.5).abs() < 0.1, "{white} {black}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn balancing_moves(
        &mut self,
        game: &Game,
        stones: usize,
        target: i32,
        limits: Limits,
        mut progress: impl FnMut(&SearchResult),
    ) -> Result<SearchResult, EngineError> {
        Ok(self.plan_balance(game, stones, target, limits)?.run(&mut progress))
    }

    /// Prepares for work of the solver or the coach, which needs the memory of the engine's table.
    fn make_room(&mut self, game: &Game, limits: &Limits) -> Result<Budget, EngineError> {
        let budget = start_clock(limits.clone())?;
        self.ensure_idle()?;
        ensure_five(game)?;
        self.forget();
        Ok(budget)
    }

    fn forget(&mut self) {
        (self.pondering, self.table) = (Pondering::Nothing, None);
    }

    /// Pondering gives way to any other work.
    fn ensure_idle(&mut self) -> Result<(), EngineError> {
        self.stop_pondering();
        if self.is_searching() { Err(EngineError::Busy) } else { Ok(()) }
    }
}

fn ensure_five(game: &Game) -> Result<(), EngineError> {
    match game.connect() {
        Game::DEFAULT_CONNECT => Ok(()),
        other => Err(EngineError::Connect(other)),
    }
}

fn ensure_unfinished(game: &Game) -> Result<(), EngineError> {
    if game.is_over() { Err(EngineError::GameOver) } else { Ok(()) }
}

/// A call that heeds blocked points takes them out of the limits first.
fn start_clock(limits: Limits) -> Result<Budget, EngineError> {
    if !limits.blocked.is_empty() {
        return Err(EngineError::Blocked);
    }
    Budget::start(limits).ok_or(EngineError::NoClock)
}

fn allocate(bytes: usize) -> Result<Arc<TranspositionTable>, EngineError> {
    let table = (bytes >= Engine::MIN_MEMORY).then(|| TranspositionTable::new(bytes)).flatten();
    table.map(Arc::new).ok_or(EngineError::Memory { bytes })
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("level", &self.level)
            .field("seed", &self.seed())
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
