//! One search on several threads, which help each other only through the hash table.

use std::sync::{Mutex, PoisonError};
use std::thread;

use super::SearchResult;
use super::task::{Plan, Purpose, Task};
use crate::StopHandle;
use crate::limits::Budget;

/// Stops the helpers even if the caller's callback panics.
struct StopOnDrop(StopHandle);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

pub(super) fn run(mut plan: Plan, progress: &mut dyn FnMut(&SearchResult)) -> SearchResult {
    plan.style.is_shared = true;
    let share = plan.budget.nodes / plan.threads as u64;
    let helped = Mutex::new(0);
    let helped = || helped.lock().unwrap_or_else(PoisonError::into_inner);
    let task = thread::scope(|scope| {
        let done = StopOnDrop(StopHandle::new());
        for _ in 1..plan.threads {
            let mut helper =
                Plan { purpose: Purpose::Analysis, cancel: done.0.clone(), ..plan.clone() };
            helper.budget.nodes = share;
            let help = move || {
                let mut task = Task::new(helper);
                loop {
                    let before = task.nodes();
                    let is_done = task.advance(16 * Budget::CHECK_INTERVAL, &mut |_| ());
                    *helped() += task.nodes() - before;
                    if is_done {
                        break;
                    }
                }
            };
            // A helper that the system refuses leaves its share of the work to this thread.
            if thread::Builder::new().spawn_scoped(scope, help).is_ok() {
                plan.budget.nodes -= share;
            }
        }
        let mut task = Task::new(plan);
        task.advance(u64::MAX, &mut |task| {
            let result = task.result(*helped());
            progress(&result);
        });
        task
    });
    let nodes = *helped();
    task.result(nodes)
}
