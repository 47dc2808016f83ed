//! Depth-first proof-number search, on a stack of its own.
//!
//! Stones are never taken away and the search never passes, so a position always lies at the same
//! ply and no line repeats one. The horizon only ever draws nearer, so a failure stays one.

use alloc::vec::Vec;

use super::moves::{self, Choice};
use super::survey::{Costs, Survey};
use super::table::{Node, Table};
use super::{OutOfMemory, Question};
use crate::Game;
use crate::limits::Budget;
use crate::pattern::{Position, Square};

/// Why no win was returned.
pub(super) enum Halt {
    /// There is none within the horizon.
    NoWin,
    Limit,
    Memory,
}

impl From<OutOfMemory> for Halt {
    fn from(_: OutOfMemory) -> Halt {
        Halt::Memory
    }
}

/// A position on the line being searched.
struct Frame {
    /// The search returns from here once either cost reaches its limit.
    limits: Costs,
    /// Where its moves start in `Prover::children`; they run to the end while it is on top.
    first_child: usize,
    /// The child being searched.
    current: usize,
    nodes_before: u64,
}

pub(super) struct Prover {
    pub(super) position: Position,
    pub(super) question: Question,
    pub(super) budget: Budget,
    pub(super) nodes: u64,
    /// The last ply from the root on which the five may come.
    pub(super) horizon: u16,
    /// Whether any line was given up only for its length.
    pub(super) met_horizon: bool,
    root_vacancies: u32,
    table: Table,
    frames: Vec<Frame>,
    /// Frames keep their children's numbers, so that a full table cannot stall the search.
    children: Vec<(Square, Node)>,
}

impl Prover {
    pub(super) fn new(
        game: &Game,
        question: Question,
        budget: Budget,
        memory: usize,
    ) -> Result<Prover, OutOfMemory> {
        let position = Position::new(game);
        Ok(Prover {
            root_vacancies: position.vacancies(),
            position,
            question,
            nodes: 0,
            horizon: u16::try_from(budget.depth).unwrap_or(u16::MAX),
            met_horizon: false,
            budget,
            table: Table::new(memory)?,
            frames: Vec::new(),
            children: Vec::new(),
        })
    }

    pub(super) fn is_attackers_turn(&self) -> bool {
        self.position.to_move() == self.question.attacker
    }

    /// The moves made since the root.
    pub(super) fn ply(&self) -> u16 {
        (self.root_vacancies - self.position.vacancies()) as u16
    }

    fn plies_left(&self) -> u16 {
        self.horizon.saturating_sub(self.ply())
    }

    pub(super) fn choice(&mut self) -> Choice {
        match self.is_attackers_turn() {
            true => moves::attacks(&mut self.position, self.question.attack),
            false => moves::defences(&mut self.position, self.question.attack),
        }
    }

    /// The attacker's win from the position, from the table or else by search.
    /// After any error but [`Halt::NoWin`] the position is lost.
    pub(super) fn win(&mut self) -> Result<Node, Halt> {
        let node = match self.recall(self.position.hash(), self.plies_left()) {
            Some(node) if node.is_won() => node,
            _ => self.search()?,
        };
        if node.is_won() { Ok(node) } else { Err(Halt::NoWin) }
    }

    /// What the table knows, unless it is a win that now takes too long.
    fn recall(&self, hash: u64, plies_left: u16) -> Option<Node> {
        self.table.get(hash).filter(|node| node.plies <= plies_left)
    }

    /// Searches until the position is won or failed.
    fn search(&mut self) -> Result<Node, Halt> {
        let mut finished = self.enter(Costs::UNLIMITED)?;
        loop {
            if let Some(node) = finished {
                let Some(parent) = self.frames.last() else { return Ok(node) };
                self.children[parent.current].1 = node;
                self.position.undo();
            }
            finished = self.advance()?;
        }
    }

    /// Returns the position's node if it is plain, and otherwise gives it a frame.
    fn enter(&mut self, limits: Costs) -> Result<Option<Node>, Halt> {
        let plies_left = self.plies_left();
        let node = match self.choice() {
            Choice::Settled(node) if node.plies <= plies_left => node,
            Choice::Moves { moves, fewest_plies } if fewest_plies <= plies_left => {
                let first_child = self.children.len();
                let is_attacker = self.is_attackers_turn();
                for square in moves.iter() {
                    let known = self.recall(self.position.hash_after(square), plies_left - 1);
                    let node = known.unwrap_or_else(|| match is_attacker {
                        true => moves::after_attack(&self.position, square),
                        false => moves::UNSEEN,
                    });
                    self.children.push((square, node));
                }
                let (current, nodes_before) = (first_child, self.nodes);
                self.frames.push(Frame { limits, first_child, current, nodes_before });
                return Ok(None);
            }
            _ => {
                self.met_horizon = true;
                Node::FAILED
            }
        };
        self.table.put(self.position.hash(), node, 0)?;
        Ok(Some(node))
    }

    /// Enters the top frame's most promising child, or leaves the frame and returns its node.
    fn advance(&mut self) -> Result<Option<Node>, Halt> {
        let top = self.frames.len() - 1;
        let Frame { limits, first_child, nodes_before, .. } = self.frames[top];
        let survey = Survey::of(&self.children[first_child..], self.is_attackers_turn());
        if survey.costs.success >= limits.success || survey.costs.failure >= limits.failure {
            let node = survey.node();
            self.table.put(self.position.hash(), node, self.nodes - nodes_before)?;
            self.children.truncate(first_child);
            self.frames.pop();
            return Ok(Some(node));
        }
        let is_due = self.nodes.is_multiple_of(Budget::CHECK_INTERVAL);
        if self.nodes >= self.budget.nodes || is_due && self.budget.is_spent(self.nodes) {
            return Err(Halt::Limit);
        }
        let (current, limits) = (first_child + survey.best, survey.limits_for_best(limits));
        self.frames[top].current = current;
        self.position.play(self.children[current].0);
        self.nodes += 1;
        self.enter(limits)
    }
}
