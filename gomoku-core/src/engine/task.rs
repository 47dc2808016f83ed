//! One search under its limits, advanced a slice at a time.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use super::SearchResult;
use super::any_search::{self, AnySearch};
use super::balancer::{Balance, Balancer};
use super::calibration::Calibration;
use super::lines::{self, Finished};
use super::pace::Pace;
use crate::limits::Budget;
use crate::search::value::{is_proven, unproven};
use crate::search::{Style, TranspositionTable, Variation, Wanted};
use crate::{Game, StopHandle};

/// A forced move is searched this far, only so that its evaluation means something.
const FORCED_NODES: u64 = 10_000;

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Only the move matters, so time is saved where it would not change.
    Play,
    Analysis,
    /// The lines nearest to a value, not the best.
    Balance(Balance),
}

/// Everything needed to begin a search, on any number of threads.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) game: Game,
    pub(super) wanted: Wanted,
    pub(super) style: Style,
    pub(super) purpose: Purpose,
    pub(super) budget: Budget,
    pub(super) table: Arc<TranspositionTable>,
    pub(super) memory: usize,
    pub(super) threads: usize,
    /// The engine's own way to end the search, apart from the caller's.
    pub(super) cancel: StopHandle,
}

impl Plan {
    /// Whether a move is wanted, and there is only one way to stop a five.
    pub(super) fn is_forced(&self) -> bool {
        self.purpose == Purpose::Play && any_search::is_forced(&self.game)
    }

    /// This plan, with few nodes if the move is forced.
    fn shortened(mut self) -> Plan {
        if self.is_forced() {
            self.budget.nodes = self.budget.nodes.min(FORCED_NODES);
        }
        self
    }

    /// Whether both would make the same search, but for their limits.
    fn is_like(&self, other: &Plan) -> bool {
        let position = |game: &Game| (game.position_hash(), game.pass_draws());
        position(&self.game) == position(&other.game)
            && (&self.wanted, self.style) == (&other.wanted, other.style)
    }
}

enum Seeker {
    Best(AnySearch),
    Balance(Box<Balancer>),
}

/// Does the same with either kind of seeker.
macro_rules! either {
    ($seeker:expr, $it:ident => $action:expr) => {
        match $seeker {
            Seeker::Best($it) => $action,
            Seeker::Balance($it) => $action,
        }
    };
}

pub(super) struct Task {
    plan: Plan,
    seeker: Seeker,
    /// The nodes of the pondering before it, which count for no limit.
    pondered: u64,
    /// The lines as the last whole depth left them, if several are wanted.
    last: Option<Vec<Finished>>,
    pace: Pace,
    is_done: bool,
}

impl Task {
    pub(super) fn new(plan: Plan) -> Task {
        let plan = plan.shortened();
        let Plan { game, wanted, style, memory, .. } = &plan;
        let seeker = match plan.purpose {
            Purpose::Balance(balance) => {
                let blocked = match wanted {
                    Wanted::BestBut(blocked, _) => blocked,
                    _ => &Box::default(),
                };
                Seeker::Balance(Balancer::new(game, balance, blocked, *style, *memory).into())
            }
            _ => Seeker::Best(AnySearch::new(game, wanted.clone(), *style, *memory)),
        };
        let is_done = plan.budget.depth == 0;
        Task { plan, seeker, pondered: 0, last: None, pace: Pace::default(), is_done }
    }

    /// A search for a move that saves no time, which is the opponent's. Where the move is forced,
    /// it fills the table for the next.
    pub(super) fn pondering(plan: Plan) -> Task {
        Task::new(Plan { purpose: Purpose::Analysis, ..plan })
    }

    /// The task of `plan`, which goes on from this one if it can.
    pub(super) fn carry_on(self: Box<Task>, plan: Plan) -> Task {
        if !self.plan.is_like(&plan) || self.depth() > plan.budget.depth {
            // A tree takes the whole memory budget, so the old one goes first.
            drop(self);
            return Task::new(plan);
        }
        let is_exhausted = either!(&self.seeker, it => it.is_exhausted());
        let is_done = is_exhausted || self.depth() == plan.budget.depth;
        Task { pondered: self.pondered + self.nodes(), plan: plan.shortened(), is_done, ..*self }
    }

    #[cfg(feature = "std")]
    pub(super) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(super) fn cancel_with(&mut self, cancel: StopHandle) {
        self.plan.cancel = cancel;
    }

    pub(super) fn nodes(&self) -> u64 {
        either!(&self.seeker, it => it.nodes()) - self.pondered
    }

    pub(super) fn depth(&self) -> u32 {
        either!(&self.seeker, it => it.depth())
    }

    fn variations(&self) -> &[Variation] {
        either!(&self.seeker, it => it.variations())
    }

    /// Whether it has use for several threads, and has neither been begun nor cancelled.
    pub(super) fn wants_threads(&self) -> bool {
        let is_fresh = self.nodes() == 0 && !self.is_done && !self.plan.cancel.is_stopped();
        self.plan.threads > 1 && is_fresh && !self.plan.is_forced()
    }

    /// Divides its moves with the helpers on other threads, and leaves them so many of its nodes.
    #[cfg(feature = "std")]
    pub(super) fn share(&mut self, nodes: u64) {
        self.plan.budget.nodes -= nodes;
        either!(&mut self.seeker, it => it.share());
    }

    /// What has been found.
    pub(super) fn result(&self) -> SearchResult {
        let mut lines = self.lines();
        // A search that has left moves out has no proof that the position is lost.
        if let (Purpose::Play, Wanted::BestBut(..)) = (self.plan.purpose, &self.plan.wanted) {
            lines.iter_mut().for_each(|line| line.found.value = unproven(line.found.value));
        }
        let calibration = Calibration::of(&self.plan.game);
        SearchResult::new(
            &lines,
            calibration,
            self.depth(),
            self.nodes(),
            self.plan.budget.elapsed(),
        )
    }

    fn lines(&self) -> Vec<Finished> {
        let (found, depth) = (self.variations(), self.depth());
        let Seeker::Best(search) = &self.seeker else {
            return found.iter().map(|it| Finished { found: it.clone(), depth }).collect();
        };
        let Some((last, done)) = self.last.as_ref().zip(search.lines_finished()) else {
            return lines::ranked(found, depth);
        };
        // A win stands as soon as it is proven.
        let is_new_win = |it: &Variation| {
            let is_known = |old: &Finished| old.found.line == it.line;
            is_proven(it.value) && it.value > 0 && !last.iter().any(is_known)
        };
        let done = done + usize::from(is_new_win(&found[done]));
        let deeper = lines::ranked(&found[..done], depth + 1);
        match self.plan.wanted {
            Wanted::Moves(_) => lines::of_given_moves(last, deeper),
            _ => lines::of_best_moves(last, deeper),
        }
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
            let pause_at = self.pondered + end.min(self.nodes() + Budget::CHECK_INTERVAL);
            if either!(&mut self.seeker, it => it.advance(&self.plan.table, pause_at)) {
                let found = self.variations();
                self.last = (found.len() > 1).then(|| lines::ranked(found, self.depth()));
                self.is_done = self.has_seen_enough();
                deepened(self);
            }
        }
    }

    fn has_seen_enough(&mut self) -> bool {
        let Plan { budget, purpose, .. } = &self.plan;
        let best = &either!(&self.seeker, it => it.variations())[0];
        // Pondering has no usual time, but its steadiness counts after a hit.
        let usual = budget.usual_time.unwrap_or_default();
        let allowance = self.pace.allowance(best.line[0], best.value, usual);
        let is_late = || budget.usual_time.is_some() && budget.elapsed() >= allowance;
        either!(&self.seeker, it => it.is_exhausted())
            || self.depth() >= budget.depth
            || *purpose == Purpose::Play && is_late()
    }
}
