//! Looks for a win by continuous fours, one move at a time, so that it can pause anywhere.

use alloc::vec::Vec;

use super::Meter;
use crate::pattern::{Class, Position, Square, SquareSet};
use crate::{Color, Rule};

/// How many failed positions a thorough search remembers.
const MEMORY: usize = 2048;

/// How far to look.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    /// Try every four, not only those that promise another.
    pub(super) thorough: bool,
    pub(super) max_nodes: u64,
    /// The latest ply, from the start, on which the five may come.
    pub(super) max_plies: usize,
    /// Collect [`Fours::defences`].
    pub(super) find_defences: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// [`Fours::line`] wins, with the five on this ply from the start.
    Win(usize),
    NoWin,
    OutOfNodes,
}

#[derive(Default)]
pub(super) struct Fours {
    scope: Scope,
    /// The fours yet to try, those of the deepest turn last.
    untried: Vec<Square>,
    /// For each of the attacker's turns, where its fours start in `untried`.
    turns: Vec<usize>,
    line: Vec<Square>,
    failed: Vec<u32>,
    /// `None` once the win rests on a forbidden point, which any stone might affect.
    defences: Option<SquareSet>,
}

impl Fours {
    /// Prepares a search for the side to move, and says whether it has a four to try.
    /// That side must not have a five to play.
    #[inline]
    pub(super) fn start(&mut self, position: &Position, scope: Scope) -> bool {
        self.scope = scope;
        self.untried.clear();
        self.turns.clear();
        self.line.clear();
        if scope.thorough {
            self.failed.clear();
            self.failed.resize(MEMORY, 0);
        }
        self.begin_turn(position);
        !self.untried.is_empty()
    }

    /// After a win, its moves up to the attacker's last four.
    pub(super) fn line(&self) -> &[Square] {
        &self.line
    }

    /// After a win, all the points on which one more defending stone could spoil it, if known.
    pub(super) fn defences(&self) -> Option<&SquareSet> {
        self.defences.as_ref()
    }

    /// Goes on until the meter pauses (`None`), or to the end, where the position is as it was.
    pub(super) fn run(&mut self, position: &mut Position, meter: &mut Meter) -> Option<Outcome> {
        loop {
            if self.line.len() % 2 == 1 {
                meter.may_move()?;
                if let Some(last) = self.block(position, meter) {
                    return Some(self.won(position, last));
                }
            } else if self.turns.last() == Some(&self.untried.len()) {
                self.turns.pop();
                if self.turns.is_empty() {
                    return Some(Outcome::NoWin);
                }
                if self.scope.thorough {
                    let (slot, mark) = memory_slot(position);
                    self.failed[slot] = mark;
                }
                self.take_back(position, 2);
            } else if self.scope.max_nodes == 0 {
                self.take_back(position, self.line.len());
                return Some(Outcome::OutOfNodes);
            } else {
                meter.may_move()?;
                let four = self.untried.pop()?;
                if position.allows(position.to_move(), four) {
                    self.play(position, meter, four);
                }
            }
        }
    }

    /// Answers the four just played. Gives the attacker's last four if that decides the game.
    fn block(&mut self, position: &mut Position, meter: &mut Meter) -> Option<Square> {
        let defender = position.to_move();
        let attacker = defender.opponent();
        let (mut block, mut choices) = (Square::default(), 0);
        position.four_defences(|square| (block, choices) = (square, choices + 1));
        if choices > 1 {
            // A choice of blocks, as in Caro, is left to the main search.
            self.take_back(position, 1);
            return None;
        }
        if choices == 0 || !position.allows(defender, block) {
            position.undo();
            return self.line.pop();
        }
        self.play(position, meter, block);
        if self.line.len() + 3 <= self.scope.max_plies {
            if !position.has(defender, Class::Five)
                && let Some(last) = position.winning_four(attacker)
            {
                return Some(last);
            }
            let (slot, mark) = memory_slot(position);
            if !self.scope.thorough || self.failed[slot] != mark {
                self.begin_turn(position);
                return None;
            }
        }
        self.take_back(position, 2);
        None
    }

    fn begin_turn(&mut self, position: &Position) {
        let attacker = position.to_move();
        self.turns.push(self.untried.len());
        if position.has(attacker.opponent(), Class::Five) {
            // The block made a four: go on only where stopping it makes another.
            position.four_defences(|square| {
                if position.cell(square).class(attacker) >= Class::Four {
                    self.untried.push(square);
                }
            });
            return;
        }
        let everywhere = self.scope.thorough || self.line.is_empty();
        let previous = self.line.iter().rev().nth(1).copied().unwrap_or_default();
        let follows = |&four: &Square| everywhere || four.direction_to(previous, 4).is_some();
        // A plain four leads nowhere soon, unless Black may be unable to block it.
        if self.scope.thorough || (position.rule(), attacker) == (Rule::Renju, Color::White) {
            self.untried.extend(position.squares(attacker, Class::Four).iter().filter(follows));
        }
        self.untried.extend(position.squares(attacker, Class::FourPlus).iter().filter(follows));
        self.untried.extend(position.squares(attacker, Class::FourThree).iter());
    }

    /// Unwinds a line that `last` completes.
    fn won(&mut self, position: &mut Position, last: Square) -> Outcome {
        let attacker = position.to_move();
        let defender = attacker.opponent();
        self.defences = None;
        if self.scope.find_defences && !position.fives_can_be_shut_in() {
            position.play(last);
            let fives = position.squares(attacker, Class::Five);
            self.defences = fives.iter().nth(1).map(|_| fives.clone());
            position.undo();
        }
        // A stone spoils the line if it takes one of its points, or makes a four with its blocks.
        self.line.push(last);
        for (ply, &square) in self.line.iter().enumerate().rev() {
            if ply % 2 == 0 && position.looks_forbidden(attacker, square) {
                self.defences = None;
            }
            if let Some(defences) = &mut self.defences {
                defences.insert(square);
                defences.extend(position.fours(defender));
            }
            if ply > 0 {
                position.undo();
            }
        }
        Outcome::Win(self.line.len() + 2)
    }

    #[inline]
    fn play(&mut self, position: &mut Position, meter: &mut Meter, square: Square) {
        position.play(square);
        self.line.push(square);
        meter.nodes += 1;
        self.scope.max_nodes = self.scope.max_nodes.saturating_sub(1);
    }

    #[inline]
    fn take_back(&mut self, position: &mut Position, plies: usize) {
        (0..plies).for_each(|_| position.undo());
        self.line.truncate(self.line.len() - plies);
    }
}

fn memory_slot(position: &Position) -> (usize, u32) {
    ((position.hash() % MEMORY as u64) as usize, (position.hash() >> 32) as u32 | 1)
}
