//! How a hint or a review divides its limits between the solver and the search.

use crate::Limits;

impl Limits {
    /// The nodes for a hint, or a move of a review, where nothing else would end it.
    const COACH_NODES: u64 = 200_000;

    /// These limits, made to end by themselves.
    pub(super) fn or_coach_default(self) -> Limits {
        if self.is_endless() { self.with_nodes(Limits::COACH_NODES) } else { self }
    }

    /// One of `parts` equal shares of the nodes and the time.
    pub(super) fn share(&self, parts: u32) -> Limits {
        Limits {
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            time: self.time.map(|time| time / parts),
            match_time: self.match_time.map(|time| time / parts),
            ..self.clone()
        }
    }

    /// A [share](Limits::share) for the solver. The search follows forcing lines past its depth,
    /// so the solver does too, and is held by nodes if by nothing else.
    pub(super) fn solver_share(&self, parts: u32) -> Limits {
        Limits { depth: None, ..self.clone() }.or_coach_default().share(parts)
    }
}
