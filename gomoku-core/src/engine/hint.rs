//! A suggested move, with a reason that a learner can follow.

use core::fmt;

use super::{Candidates, Engine, EngineError, Evaluation};
use crate::{Attack, Game, Limits, Point, Threat, ThreatKind};

/// Why a move is suggested: the first of these that applies. Displays in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It makes five.
    WinsNow,
    /// It stops the opponent's four, or one of them.
    BlocksFour,
    /// It makes two threats at once, each a four or an open three.
    MakesDoubleThreat,
    /// It wins against every defence.
    StartsForcedWin {
        /// The most moves of one's own that it takes, counting this one and the five.
        moves: u16,
    },
    /// It stops the opponent's open three, or one of them.
    StopsOpenThree,
    /// It is the best move that the search finds.
    Builds,
}

impl Reason {
    /// A key for translations: `wins_now`, `blocks_four`, `makes_double_threat`,
    /// `starts_forced_win`, `stops_open_three` or `builds`.
    pub const fn code(self) -> &'static str {
        match self {
            Reason::WinsNow => "wins_now",
            Reason::BlocksFour => "blocks_four",
            Reason::MakesDoubleThreat => "makes_double_threat",
            Reason::StartsForcedWin { .. } => "starts_forced_win",
            Reason::StopsOpenThree => "stops_open_three",
            Reason::Builds => "builds",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reason::WinsNow => f.pad("wins now"),
            Reason::BlocksFour => f.pad("blocks a four"),
            Reason::MakesDoubleThreat => f.pad("makes a double threat"),
            Reason::StartsForcedWin { moves } => {
                f.pad(&alloc::format!("starts a forced win in {moves} moves"))
            }
            Reason::StopsOpenThree => f.pad("stops an open three"),
            Reason::Builds => f.pad("builds the position"),
        }
    }
}

/// A suggested move. Displays as `h8 blocks a four`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    point: Point,
    reason: Reason,
}

impl Hint {
    /// The move, which is legal.
    pub fn point(&self) -> Point {
        self.point
    }

    /// Why it is good.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.point, self.reason)
    }
}

impl Engine {
    /// Suggests a move for the side to move, at full strength whatever the level and seed.
    ///
    /// The solver and the search each get half of the limits; if there are none, of 200,000 nodes.
    /// A depth limit is for the search alone. Like [`Engine::solve`], it makes the engine forget
    /// earlier positions.
    pub fn hint(&mut self, game: &Game, limits: Limits) -> Result<Hint, EngineError> {
        if game.must_pass() {
            return Err(EngineError::MustPass);
        }
        let limits = limits.or_coach_default();
        let solution = self.solve(game, Attack::Threats, limits.solver_share(2))?;
        if let Some(&point) = solution.line().first() {
            return explain(game, point, Some(solution.line().len() as u16));
        }
        let blocks = game.must_block();
        let faces_four = game.threats(game.to_move().opponent()).iter().any(is_four);
        if let (true, &[only]) = (faces_four, &blocks[..]) {
            return explain(game, only, None);
        }
        let found = self.analyze(game, Candidates::Best(1), limits.share(2), |_| ())?;
        match (found.evaluation(), blocks.first()) {
            (Evaluation::Win { plies }, _) => explain(game, found.best_move(), Some(plies)),
            // The longest loss spends every four first, which teaches nothing.
            (Evaluation::Loss { .. }, Some(&block)) if !blocks.contains(&found.best_move()) => {
                explain(game, block, None)
            }
            _ => explain(game, found.best_move(), None),
        }
    }
}

fn is_four(threat: &Threat) -> bool {
    threat.kind() != ThreatKind::OpenThree
}

/// Gives the reason for `point`, which may be known to win in so many plies.
fn explain(game: &Game, point: Point, winning_plies: Option<u16>) -> Result<Hint, EngineError> {
    let mover = game.to_move();
    let mut after = game.clone();
    after.play(point)?;
    let (faced, left) = (game.threats(mover.opponent()), after.threats(mover.opponent()));
    let stops = |threat: &&Threat| {
        threat.points().contains(&point)
            || !left.iter().any(|left| left.stones() == threat.stones())
    };
    let own = after.threats(mover);
    let reason = if after.winner().is_some() {
        Reason::WinsNow
    } else if faced.iter().filter(stops).any(is_four) {
        Reason::BlocksFour
    } else if own.iter().filter(|threat| threat.stones().contains(&point)).count() >= 2 {
        Reason::MakesDoubleThreat
    } else if let Some(plies) = winning_plies {
        Reason::StartsForcedWin { moves: plies.div_ceil(2).max(2) }
    } else if faced.iter().any(|threat| stops(&threat)) {
        Reason::StopsOpenThree
    } else {
        Reason::Builds
    };
    Ok(Hint { point, reason })
}
