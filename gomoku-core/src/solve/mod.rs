//! A prover of forced wins. It skips no defence, and shares only `pattern` with the search.

mod moves;
mod proof;
mod prover;
mod solution;
mod survey;
mod table;
mod witness;

pub use proof::{Proof, ProofError};
use prover::{Halt, Prover};
pub use solution::{Attack, ParseAttackError, Solution, Verdict};

use crate::limits::Budget;
use crate::{Color, Game};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/coach.md")]
struct Manual;

/// After a first win, the search for shorter ones may take this many nodes ...
const SHORTENING_NODES: u64 = 100_000;
/// ... and this many times those that the first took.
const SHORTENING_FACTOR: u64 = 2;

/// What the solver is asked.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    /// The side that is to win. If it is not to move, it must already have a threat.
    pub(crate) attacker: Color,
    pub(crate) attack: Attack,
    pub(crate) wants: Wants,
}

/// How much is wanted of a win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wants {
    AnyLine,
    ShortLine,
    /// A short line and its proof. The attacker must be the side to move.
    Proof,
}

/// The allocator could not supply a table within the memory budget.
pub(crate) struct OutOfMemory;

/// Answers `question` for an unfinished game, with a table of at most `memory` bytes.
pub(crate) fn solve(
    game: &Game,
    question: Question,
    budget: Budget,
    memory: usize,
) -> Result<Solution, OutOfMemory> {
    let mut prover = Prover::new(game, question, budget, memory)?;
    let mut solution = Solution::UNKNOWN;
    match find_wins(&mut prover, question.wants, &mut solution) {
        Err(Halt::Memory) => return Err(OutOfMemory),
        Err(Halt::NoWin) if solution.verdict != Verdict::Win && !prover.met_horizon => {
            solution.verdict = Verdict::None;
        }
        _ => {}
    }
    (solution.nodes, solution.elapsed) = (prover.nodes, prover.budget.elapsed());
    Ok(solution)
}

/// Writes a win into `solution`, then ever shorter ones.
fn find_wins(prover: &mut Prover, wants: Wants, solution: &mut Solution) -> Result<(), Halt> {
    loop {
        let plies = prover.win()?.plies;
        prover.horizon = plies;
        let line = prover.main_line()?;
        let proof = (wants == Wants::Proof).then(|| prover.proof()).transpose()?;
        if solution.verdict != Verdict::Win {
            let allowance = prover.nodes.saturating_mul(1 + SHORTENING_FACTOR);
            prover.budget.nodes =
                prover.budget.nodes.min(allowance.saturating_add(SHORTENING_NODES));
        }
        (solution.verdict, solution.line, solution.proof) = (Verdict::Win, line, proof);
        if wants == Wants::AnyLine || plies <= 2 {
            return Ok(());
        }
        prover.horizon = plies - 2;
    }
}
