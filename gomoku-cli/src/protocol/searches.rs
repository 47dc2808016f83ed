//! The searches that a manager can ask for. Each ends with stones that are played.

use std::cmp::Reverse;

use gomoku_core::{
    Attack, Candidates, Engine, EngineError, Evaluation, Game, Point, Safety, SearchResult,
};

use super::command::Search;
use super::report::{Messages, Reporter, Row};
use super::settings::Turn;

/// The most that the solver takes of a defence search, which shows nothing meanwhile.
const SOLVER_NODES: u64 = 300_000;
/// The board shows every defence, and the log the best so many.
const LISTED_DEFENCES: usize = 8;

impl Search {
    /// The stones to play, none of which is `blocked`.
    pub fn run(
        self,
        engine: &mut Engine,
        game: &Game,
        turn: &Turn<'_>,
        blocked: &[Point],
        reporter: &mut Reporter<'_, '_>,
    ) -> Result<Vec<Point>, EngineError> {
        let mut open = Vec::new();
        match self {
            Search::Best(count) => reporter.messages = Messages::Ranked(count),
            Search::Defences => open = sift_defences(engine, game, turn, blocked, reporter)?,
            Search::Move | Search::Balance { .. } => {}
        }
        let limits = turn.limits().with_blocked(blocked.iter().copied());
        let progress = |found: &SearchResult| reporter.progress(found);
        let found = match self {
            Search::Move => engine.search_with_progress(game, limits, progress),
            Search::Best(count) => engine.analyze(game, Candidates::Best(count), limits, progress),
            Search::Defences => engine.analyze(game, Candidates::Moves(&open), limits, progress),
            Search::Balance { stones, target } => {
                engine.balancing_moves(game, stones, target, limits, progress)
            }
        }?;
        reporter.result(&found);
        let stones = if let Search::Balance { stones, .. } = self { stones } else { 1 };
        Ok(found.line()[..stones].to_vec())
    }
}

/// Tells the reporter which points the solver beats, and gives those that are left to search: if
/// there are none, the one that lasts longest.
fn sift_defences(
    engine: &mut Engine,
    game: &Game,
    turn: &Turn<'_>,
    blocked: &[Point],
    reporter: &mut Reporter<'_, '_>,
) -> Result<Vec<Point>, EngineError> {
    if game.must_pass() {
        return Err(EngineError::MustPass);
    }
    let (mut open, mut lost) = (Vec::new(), Vec::new());
    for defence in engine.defences(game, Attack::Threats, turn.first_part(SOLVER_NODES))? {
        match defence.verdict() {
            _ if blocked.contains(&defence.point()) => {}
            Safety::Loses { plies } => lost.push((Reverse(plies), defence.point())),
            Safety::Holds | Safety::Unknown => open.push(defence.point()),
        }
    }
    lost.sort_unstable();
    let count = lost.len() + open.len();
    if open.is_empty() {
        open.push(lost.first().ok_or(EngineError::AllBlocked)?.1);
    }
    reporter.say(&format!("MESSAGE {} of {count} points are proven to lose", lost.len()));
    reporter.messages = Messages::Ranked(LISTED_DEFENCES);
    reporter.lost = (lost.into_iter())
        .map(|(Reverse(plies), point)| Row {
            moves: vec![point],
            evaluation: Evaluation::Loss { plies },
            depth: 0,
        })
        .collect();
    Ok(open)
}
