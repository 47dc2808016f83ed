//! Self-play and the analysis of many positions in one call, across cores.

use alloc::vec::Vec;

use super::TrainingError;
use super::checks::{area, check_count, check_searchable, check_threads};
use super::self_play::{self, SelfPlay};
use crate::game::hash::scramble;
use crate::{Board, Candidates, Engine, EngineError, Game, Level, Limits, SearchResult};

/// The settings for many searches, which are shared out among threads with an engine each.
///
/// Every game or position starts from a cleared engine, so with a limit of nodes or depth the
/// results do not depend on the number of threads.
///
/// ```
/// use gomoku_core::{Batch, Game, Limits};
///
/// let batch = Batch::new(Limits::nodes(500)).with_threads(2).with_seed(1);
/// let played = batch.self_play(&Game::new(), 4, |_done, _total| {})?;
/// let mut planes = vec![0f32; played.samples().len() * Game::PLANES * 225];
/// played.write_planes(&mut planes)?;
/// # Ok::<(), gomoku_core::TrainingError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Batch {
    limits: Limits,
    level: Option<Level>,
    seed: u64,
    memory: usize,
    threads: usize,
    random_moves: usize,
    lines: usize,
}

impl Batch {
    /// Each engine's memory unless another is set: 2 MiB, which is quick to clear.
    pub const DEFAULT_MEMORY: usize = 2 << 20;
    /// The number of random moves that open a game unless another is set: 4.
    pub const DEFAULT_RANDOM_MOVES: usize = 4;
    /// The most threads: 1,024.
    pub const MAX_THREADS: usize = super::error::MAX_THREADS;

    /// Full strength and seed 0, on one thread. The `limits` are for each search, except that
    /// their stop handle ends the whole batch. Without a level there must be one besides that.
    pub fn new(limits: Limits) -> Batch {
        Batch {
            limits,
            level: None,
            seed: 0,
            memory: Batch::DEFAULT_MEMORY,
            threads: 1,
            random_moves: Batch::DEFAULT_RANDOM_MOVES,
            lines: 1,
        }
    }

    /// Plays and searches at this level.
    pub fn with_level(self, level: Level) -> Batch {
        Batch { level: Some(level), ..self }
    }

    /// Sets the seed of the engines and of the random moves.
    pub fn with_seed(self, seed: u64) -> Batch {
        Batch { seed, ..self }
    }

    /// Sets each thread's memory budget, in bytes.
    pub fn with_memory(self, memory: usize) -> Batch {
        Batch { memory, ..self }
    }

    /// Sets the number of threads. Without `std` all the work is done on the caller's.
    pub fn with_threads(self, threads: usize) -> Batch {
        Batch { threads, ..self }
    }

    /// Opens each game of self-play with this many random moves near the centre, so that the games
    /// differ. They give no samples.
    pub fn with_random_moves(self, random_moves: usize) -> Batch {
        Batch { random_moves, ..self }
    }

    /// Gives each game of [`Batch::analyze_many`] its best so many lines. A level finds only one.
    pub fn with_lines(self, lines: usize) -> Batch {
        Batch { lines, ..self }
    }

    /// Plays `count` games from `start`. After a stop it gives those that were finished.
    ///
    /// `progress` is called on this thread with the number of games done and `count`.
    pub fn self_play(
        &self,
        start: &Game,
        count: usize,
        progress: impl FnMut(usize, usize),
    ) -> Result<SelfPlay, TrainingError> {
        check_count(count)?;
        if start.is_over() {
            return Err(TrainingError::StartIsOver);
        }
        let play = |engine: &mut Engine, game: usize| {
            // Scrambled first, so that neighbouring seeds share no games.
            engine.set_seed(scramble(self.seed).wrapping_add(game as u64));
            self_play::play(engine, start, self.random_moves, &self.limits)
        };
        let played = self.run(count, play, progress)?.into_iter().flatten();
        Ok(SelfPlay::new(start.size(), played, None, 0, self.threads))
    }

    /// Gives each game the best lines of [`Engine::analyze`] on a new engine or, if the batch has a
    /// level, that of [`Engine::search`] with its level and seed.
    ///
    /// After a stop it gives the results of the first so many games, and none that was cut short.
    /// `progress` is as for [`Batch::self_play`].
    pub fn analyze_many(
        &self,
        games: &[Game],
        progress: impl FnMut(usize, usize),
    ) -> Result<Vec<SearchResult>, TrainingError> {
        // Refused now rather than after hours of searching.
        check_searchable(games)?;
        if !(1..=if self.level.is_some() { 1 } else { area(Board::MAX_SIZE) }).contains(&self.lines)
        {
            let expected = "from 1 to 484, and 1 with a level";
            return Err(TrainingError::Setting { name: "lines", expected });
        }
        let search = |engine: &mut Engine, game: usize| {
            let (game, limits) = (&games[game], self.limits.clone());
            let found = match self.level {
                Some(_) => engine.search(game, limits)?,
                None => engine.analyze(game, Candidates::Best(self.lines), limits, |_| ())?,
            };
            Ok((!self.limits.is_stopped()).then_some(found))
        };
        Ok(self.run(games.len(), search, progress)?.into_iter().map_while(|found| found).collect())
    }

    /// Does jobs 0 to `count`, or the first so many before a stop, and gives their results in order.
    fn run<T: Send>(
        &self,
        count: usize,
        job: impl Fn(&mut Engine, usize) -> Result<T, EngineError> + Sync,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<T>, TrainingError> {
        check_threads(self.threads)?;
        if self.level.is_none() && self.limits.is_endless() {
            return Err(TrainingError::NoLimit);
        }
        let threads = if cfg!(feature = "std") { self.threads.min(count).max(1) } else { 1 };
        let mut engines = (0..threads).map(|_| self.engine()).collect::<Result<Vec<_>, _>>()?;
        let work = |engine: &mut Engine, game| {
            let done = engine.clear().and_then(|()| job(engine, game));
            done.map_err(|error| TrainingError::Search { game, error })
        };
        let is_stopped = || self.limits.is_stopped();
        match &mut engines[..] {
            #[cfg(feature = "std")]
            engines @ [_, _, ..] => share_out(engines, count, work, is_stopped, progress),
            engines => (0..count)
                .take_while(|_| !is_stopped())
                .map(|game| work(&mut engines[0], game).inspect(|_| progress(game + 1, count)))
                .collect(),
        }
    }

    fn engine(&self) -> Result<Engine, EngineError> {
        let mut engine = Engine::builder().seed(self.seed).memory(self.memory).build()?;
        engine.set_level(self.level);
        Ok(engine)
    }
}

/// Gives each engine a thread, which takes the next job whenever it is free.
#[cfg(feature = "std")]
fn share_out<T: Send>(
    engines: &mut [Engine],
    count: usize,
    work: impl Fn(&mut Engine, usize) -> Result<T, TrainingError> + Sync,
    is_stopped: impl Fn() -> bool + Sync,
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<T>, TrainingError> {
    use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::{sync::mpsc, thread};

    const STACK_BYTES: usize = 8 << 20;
    let next = AtomicUsize::new(0);
    let take_job =
        || (!is_stopped()).then(|| next.fetch_add(1, Relaxed)).filter(|&job| job < count);
    thread::scope(|scope| {
        // Leaving early drops the receiver, which ends each thread after its current job.
        let (sender, finished) = mpsc::channel();
        for engine in engines {
            let (sender, take_job, work) = (sender.clone(), &take_job, &work);
            let run = move || {
                while take_job().is_some_and(|job| sender.send((job, work(engine, job))).is_ok()) {}
            };
            let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run);
            spawned.map_err(|_| EngineError::Spawn)?;
        }
        drop(sender);
        let mut results = Vec::new();
        for (job, result) in finished {
            results.push((job, result?));
            progress(results.len(), count);
        }
        results.sort_unstable_by_key(|&(job, _)| job);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    })
}
