//! Checks a request for a search, and turns it into a plan.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::balancer::Balance;
use super::calibration::Calibration;
use super::pondering::Pondering;
use super::task::{Plan, Purpose};
use super::{Candidates, Engine, EngineError, any_search};
use super::{allocate, ensure_five, ensure_unfinished, start_clock};
use crate::game::hash::scramble;
use crate::limits::Budget;
use crate::pattern::SquareSet;
use crate::search::{Style, TranspositionTable, Wanted};
use crate::{Game, Limits, MoveError, Point, StopHandle};

/// The most that the seed adds to a move's value at full strength: about 1% of winning chance.
const VARIETY: u32 = 8;

/// A request that has passed the checks which all searches share.
struct Request {
    budget: Budget,
    /// Legal points only, and never all of them.
    blocked: Box<SquareSet>,
}

impl Engine {
    pub(super) fn plan_analysis(
        &mut self,
        game: &Game,
        candidates: Candidates<'_>,
        limits: Limits,
    ) -> Result<Plan, EngineError> {
        if let Candidates::Best(0) | Candidates::Moves([]) = candidates {
            return Err(EngineError::NoCandidates);
        }
        if let (Candidates::Moves(points), false) = (candidates, game.is_over()) {
            points.iter().try_for_each(|&point| game.check_move(point))?;
        }
        let Request { budget, blocked } = self.check(game, limits)?;
        self.pondering = Pondering::Nothing;
        let wanted = match candidates {
            Candidates::Best(count) => best_but(blocked, count),
            Candidates::Moves(points) => {
                let mut moves = Vec::new();
                for square in points.iter().map(|&point| point.into()) {
                    if !moves.contains(&square) && !blocked.contains(square) {
                        moves.push(square);
                    }
                }
                if moves.is_empty() {
                    return Err(EngineError::AllBlocked);
                }
                Wanted::Moves(moves)
            }
        };
        self.plan_checked(game, wanted, Style::EXACT, budget)
    }

    pub(super) fn plan_balance(
        &mut self,
        game: &Game,
        stones: usize,
        target: i32,
        limits: Limits,
    ) -> Result<Plan, EngineError> {
        if !(1..=2).contains(&stones) {
            return Err(EngineError::BalancingStones(stones));
        }
        let Request { budget, blocked } = self.check(game, limits)?;
        let balance = Balance { stones, target: Calibration::of(game).value(target) };
        if !balance.is_possible(game, &blocked) {
            return Err(EngineError::NoRoom);
        }
        self.pondering = Pondering::Nothing;
        let style = Style { dice: self.dice(game).random(), ..Style::EXACT };
        let plan = self.plan_checked(game, best_but(blocked, 1), style, budget)?;
        Ok(Plan { purpose: Purpose::Balance(balance), ..plan })
    }

    /// Plans a search for a move, with the luck and the blind spots of the level.
    pub(super) fn plan_move(&mut self, game: &Game, limits: Limits) -> Result<Plan, EngineError> {
        let Request { mut budget, mut blocked } = self.check(game, limits)?;
        if self.seed.follow_game(game) {
            // So that a new engine with the same seed repeats this game.
            self.table = None;
        }
        let mut dice = self.dice(game);
        let mut style = Style { dice: dice.random(), noise: VARIETY, ..Style::EXACT };
        let skill = self.level.map(|level| (level, level.skill()));
        if let Some((level, skill)) = &skill {
            budget.nodes = budget.nodes.min(skill.nodes);
            budget.depth = budget.depth.min(skill.depth);
            style = Style {
                noise: skill.noise,
                sees_fours: skill.sees_fours,
                blocks_first: true,
                // A level must not profit from an analysis made on the same engine.
                table_salt: scramble(4 << 20 | u64::from(level.get())),
                ..style
            };
        }
        let wanted = match skill.and_then(|(_, skill)| skill.attention) {
            Some(attention) => {
                let danger = any_search::danger(game);
                let missed = attention.missed_points(game, &blocked, danger, dice.random());
                blocked.extend(missed.iter());
                Wanted::BestBut(blocked, 1)
            }
            None => best_but(blocked, 1),
        };
        let plan = self.plan_checked(game, wanted, style, budget)?;
        let threads = if self.level.is_some() { 1 } else { plan.threads };
        Ok(Plan { purpose: Purpose::Play, threads, ..plan })
    }

    /// Plans an analysis, or says why there can be none.
    pub(super) fn plan(
        &mut self,
        game: &Game,
        wanted: Wanted,
        style: Style,
        budget: Budget,
    ) -> Result<Plan, EngineError> {
        self.ensure_searchable(game)?;
        self.pondering = Pondering::Nothing;
        self.plan_checked(game, wanted, style, budget)
    }

    /// Random numbers that depend on the seed and the position alone.
    pub(super) fn dice(&self, game: &Game) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(scramble(self.seed()) ^ game.position_hash())
    }

    /// Starts the clock, and says why there can be no search if that is so.
    fn check(&mut self, game: &Game, mut limits: Limits) -> Result<Request, EngineError> {
        let points = core::mem::take(&mut limits.blocked);
        let budget = start_clock(limits)?;
        self.ensure_searchable(game)?;
        let mut blocked = Box::<SquareSet>::default();
        for point in points {
            match game.check_move(point) {
                Ok(()) => blocked.insert(point.into()),
                Err(error @ MoveError::OffBoard { .. }) => return Err(error.into()),
                Err(_) => {}
            }
        }
        let is_blocked = |point: Point| blocked.contains(point.into());
        if !blocked.is_empty() && game.legal_moves().all(is_blocked) {
            return Err(EngineError::AllBlocked);
        }
        Ok(Request { budget, blocked })
    }

    fn ensure_searchable(&mut self, game: &Game) -> Result<(), EngineError> {
        self.ensure_idle()?;
        ensure_unfinished(game)?;
        if game.must_pass() { Err(EngineError::MustPass) } else { Ok(()) }
    }

    fn plan_checked(
        &mut self,
        game: &Game,
        wanted: Wanted,
        style: Style,
        budget: Budget,
    ) -> Result<Plan, EngineError> {
        let (table, memory) = (self.table_for(game)?, self.memory);
        table.grow_older();
        let threads = if ensure_five(game).is_ok() { self.threads } else { 1 };
        let (game, purpose, cancel) = (game.clone(), Purpose::Analysis, StopHandle::new());
        Ok(Plan { game, wanted, style, purpose, budget, table, memory, threads, cancel })
    }

    fn table_for(&mut self, game: &Game) -> Result<Arc<TranspositionTable>, EngineError> {
        Ok(match &self.table {
            // The tree search takes the memory budget for its tree.
            _ if ensure_five(game).is_err() => {
                self.table = None;
                allocate(Engine::MIN_MEMORY)?
            }
            Some(table) => table.clone(),
            None => self.table.insert(allocate(self.memory)?).clone(),
        })
    }
}

fn best_but(blocked: Box<SquareSet>, count: usize) -> Wanted {
    if blocked.is_empty() { Wanted::Best(count) } else { Wanted::BestBut(blocked, count) }
}
