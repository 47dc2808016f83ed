//! One search under its limits, advanced a slice at a time.

use alloc::{boxed::Box, sync::Arc};

use super::SearchResult;
use super::pace::Pace;
use crate::limits::Budget;
use crate::search::{Search, Style, Table, Wanted};
use crate::{Game, StopHandle};

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Only the move matters, so time is saved where it would not change.
    Play,
    Analysis,
}

/// Everything needed to begin a search, on any number of threads.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) game: Game,
    pub(super) wanted: Wanted,
    pub(super) style: Style,
    pub(super) purpose: Purpose,
    pub(super) budget: Budget,
    pub(super) table: Arc<Table>,
    pub(super) threads: usize,
    /// The engine's own way to end the search, apart from the caller's.
    pub(super) cancel: StopHandle,
}

pub(super) struct Task {
    plan: Plan,
    search: Box<Search>,
    pace: Pace,
    is_done: bool,
}

impl Task {
    pub(super) fn new(plan: Plan) -> Task {
        let search = Box::new(Search::new(&plan.game, plan.wanted.clone(), plan.style));
        Task { is_done: plan.budget.depth == 0, plan, search, pace: Pace::default() }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    /// What has been found, counting `more_nodes` from other threads.
    pub(super) fn result(&self, more_nodes: u64) -> SearchResult {
        let (search, elapsed) = (&self.search, self.plan.budget.elapsed());
        SearchResult::new(search.variations(), search.depth(), self.nodes() + more_nodes, elapsed)
    }

    /// Searches at most `nodes` more, calls `deepened` after each iteration, and says whether the
    /// search has ended.
    pub(super) fn advance(&mut self, nodes: u64, deepened: &mut dyn FnMut(&Task)) -> bool {
        let end = self.nodes().saturating_add(nodes).min(self.plan.budget.nodes);
        loop {
            self.is_done |=
                self.plan.budget.is_spent(self.nodes()) || self.plan.cancel.is_stopped();
            if self.is_done || self.nodes() >= end {
                return self.is_done;
            }
            let pause_at = end.min(self.nodes() + Budget::CHECK_INTERVAL);
            if self.search.advance(&self.plan.table, pause_at) {
                self.is_done = self.has_seen_enough();
                deepened(self);
            }
        }
    }

    fn has_seen_enough(&mut self) -> bool {
        let Plan { budget, purpose, .. } = &self.plan;
        let best = &self.search.variations()[0];
        let allowance = |usual| self.pace.allowance(best.line[0], best.value, usual);
        let is_late = budget.usual_time.map(allowance).is_some_and(|time| budget.elapsed() >= time);
        self.search.is_exhausted()
            || self.search.depth() >= budget.depth
            || *purpose == Purpose::Play && (self.search.is_forced() || is_late)
    }
}

impl Plan {
    /// Searches to the end, calling `progress` on this thread.
    pub(super) fn run(self, progress: &mut dyn FnMut(&SearchResult)) -> SearchResult {
        #[cfg(feature = "std")]
        if self.threads > 1 {
            return super::threads::run(self, progress);
        }
        debug_assert_eq!(self.threads, 1);
        let mut task = Task::new(self);
        task.advance(u64::MAX, &mut |task| progress(&task.result(0)));
        task.result(0)
    }
}
