//! The engines: a fixed number of threads behind bounded queues, apart from the request threads.

use std::collections::HashSet;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use anyhow::anyhow;
use gomoku_core::{Engine, EngineError, Limits, StopHandle};
use tokio::sync::{Semaphore, oneshot};

use crate::Quotas;
use crate::error::{Error, Result};
use crate::store::PlayerId;

const MOST_THREADS: usize = 8;
const QUICK_MEMORY: usize = 1 << 20;
const SLOW_MEMORY: usize = 8 << 20;

/// Each lane has its own threads, so a few long searches cannot hold up many short ones.
#[derive(Clone, Copy)]
pub enum Lane {
    Quick,
    Slow,
}

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// A lane's threads. Requests wait for one in order, so one that is dropped leaves nothing queued.
struct Crew {
    jobs: Sender<Job>,
    idle: Arc<Semaphore>,
    /// One for each request that may run or wait.
    places: Semaphore,
}

pub struct Pool {
    quick: Crew,
    slow: Crew,
    /// One search at a time for each player, or one player could fill a queue.
    searching: Mutex<HashSet<PlayerId>>,
}

/// A player's turn at the engines. Dropping it, as a closed connection does, ends the search.
struct Ticket<'a> {
    pool: &'a Pool,
    player: PlayerId,
    stop: StopHandle,
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.stop.stop();
        self.pool.searching.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.player);
    }
}

impl Pool {
    pub fn start(quotas: &Quotas) -> anyhow::Result<Pool> {
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        Ok(Pool {
            quick: start_lane(cores, quotas.quick_queue, QUICK_MEMORY)?,
            slow: start_lane(cores.div_ceil(2), quotas.slow_queue, SLOW_MEMORY)?,
            searching: Mutex::default(),
        })
    }

    /// Runs `search` on a cleared engine at full strength, with limits that carry the stop handle.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        player: PlayerId,
        search: impl FnOnce(&mut Engine, Limits) -> std::result::Result<T, EngineError> + Send + 'static,
    ) -> Result<T> {
        let ticket = self.ticket(player)?;
        let crew = match lane {
            Lane::Quick => &self.quick,
            Lane::Slow => &self.slow,
        };
        let busy = |_| Error::Busy("the computer is busy with other games");
        let _place = crew.places.try_acquire().map_err(busy)?;
        let turn = crew.idle.clone().acquire_owned().await.map_err(anyhow::Error::from)?;
        let stop = ticket.stop.clone();
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(move |engine| {
            let _turn = turn;
            engine.set_level(None);
            let limits = Limits::none().with_stop(stop);
            // Nobody listens if the connection has closed meanwhile.
            let _ = answer.send(engine.clear().and_then(|()| search(engine, limits)));
        });
        crew.jobs.send(job).map_err(|_| anyhow!("the engines have stopped"))?;
        Ok(answered.await.map_err(|_| anyhow!("a search panicked"))??)
    }

    fn ticket(&self, player: PlayerId) -> Result<Ticket<'_>> {
        if !self.searching.lock().unwrap_or_else(PoisonError::into_inner).insert(player) {
            return Err(Error::TooFast("the computer is still thinking about your last request"));
        }
        Ok(Ticket { pool: self, player, stop: StopHandle::new() })
    }
}

fn start_lane(threads: usize, queue: usize, memory: usize) -> anyhow::Result<Crew> {
    let (sender, jobs) = mpsc::channel();
    let jobs = Arc::new(Mutex::new(jobs));
    for _ in 0..threads {
        let engine = Engine::builder().memory(memory).build()?;
        let jobs = jobs.clone();
        thread::Builder::new().name("engine".into()).spawn(move || work(engine, &jobs))?;
    }
    let (idle, places) = (Arc::new(Semaphore::new(threads)), Semaphore::new(threads + queue));
    Ok(Crew { jobs: sender, idle, places })
}

/// Runs jobs until the pool is dropped.
fn work(mut engine: Engine, jobs: &Mutex<Receiver<Job>>) {
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv();
    while let Ok(job) = next() {
        // A panic costs one request its answer, but must not cost the lane a thread.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| job(&mut engine)));
    }
}

#[cfg(test)]
mod tests {
    use std::pin::{Pin, pin};
    use std::task::{Context, Waker};

    use gomoku_core::{Game, Rule};

    use super::*;

    fn pool() -> Pool {
        let lane = || start_lane(1, 1, QUICK_MEMORY).unwrap();
        Pool { quick: lane(), slow: lane(), searching: Mutex::default() }
    }

    fn begin(request: Pin<&mut impl Future>) {
        assert!(request.poll(&mut Context::from_waker(Waker::noop())).is_pending());
    }

    #[tokio::test]
    async fn an_endless_search_holds_up_only_its_lane_and_ends_with_its_request() {
        let pool = pool();
        let (started, has_started) = oneshot::channel();
        let mut endless = Box::pin(pool.run(Lane::Slow, PlayerId(1), |engine, limits| {
            started.send(()).unwrap();
            engine.search(&Game::from_moves("h8i9", 15, Rule::Freestyle).unwrap(), limits)
        }));
        begin(endless.as_mut());
        has_started.await.unwrap();
        // A request that gives up waiting frees its place.
        begin(Box::pin(pool.run(Lane::Slow, PlayerId(2), |_, _| Ok(()))).as_mut());
        let mut waiting = pin!(pool.run(Lane::Slow, PlayerId(2), |_, _| Ok("done")));
        begin(waiting.as_mut());

        let ask = |lane, player| pool.run(lane, PlayerId(player), |_, _| Ok(()));
        assert!(matches!(ask(Lane::Slow, 3).await, Err(Error::Busy(_))));
        assert!(matches!(ask(Lane::Quick, 1).await, Err(Error::TooFast(_))));
        assert!(ask(Lane::Quick, 3).await.is_ok());

        drop(endless);
        assert_eq!(waiting.await.unwrap(), "done");
        assert!(ask(Lane::Slow, 1).await.is_ok());
    }

    #[tokio::test]
    async fn a_lane_outlives_a_panic() {
        let pool = pool();
        let broken = pool.run::<()>(Lane::Quick, PlayerId(1), |_, _| panic!("on purpose")).await;
        assert!(matches!(broken, Err(Error::Internal(_))));
        assert!(pool.run(Lane::Quick, PlayerId(1), |_, _| Ok(())).await.is_ok());
    }
}
