//! Reads a win's main line and proof out of the prover, which finds again what its table lost.

use alloc::{collections::BTreeMap, vec::Vec};

use super::Proof;
use super::moves::Choice;
use super::prover::{Halt, Prover};
use crate::Point;
use crate::pattern::{Class, Square, SquareSet};

impl Prover {
    /// The moves of a won root, against the defence that lasts longest.
    pub(super) fn main_line(&mut self) -> Result<Vec<Point>, Halt> {
        let mut line = Vec::new();
        loop {
            let is_attacker = self.is_attackers_turn();
            let next = if is_attacker { Some(self.win()?.best) } else { self.longest_defence()? };
            let Some(square) = next else { break };
            line.push(square.into());
            if self.position.cell(square).class(self.position.to_move()) == Class::Five {
                break;
            }
            self.position.play(square);
        }
        self.return_to(0);
        Ok(line)
    }

    /// `None` if the defender can only pass.
    fn longest_defence(&mut self) -> Result<Option<Square>, Halt> {
        let (attacker, defender) = (self.question.attacker, self.position.to_move());
        let mut longest = None;
        for square in self.defences().iter() {
            // Of two that last equally long, a block reads better than a four that only delays.
            let is_block = self.position.cell(square).class(defender) < Class::Four;
            self.position.play(square);
            longest = longest.max(Some((self.win()?.plies, is_block, square)));
            self.position.undo();
        }
        if let Some((.., square)) = longest {
            return Ok(Some(square));
        }
        // Nothing helps, so take the point that the attacker would like most.
        let position = &mut self.position;
        let mut moves: Vec<Square> = position.vacant().iter().collect();
        moves.retain(|&square| position.allows(defender, square));
        Ok(moves.into_iter().max_by_key(|&square| position.cell(square).class(attacker)))
    }

    /// The proof of a won root at which the attacker is to move.
    pub(super) fn proof(&mut self) -> Result<Proof, Halt> {
        let mut moves = BTreeMap::new();
        // Defences still to be answered, each with the ply at which it is played.
        let mut open: Vec<(u16, Square)> = Vec::new();
        loop {
            let hash = self.position.hash();
            let attack = self.win()?;
            let goes_without_saying = attack.plies == 1 && self.ply() > 0;
            if !goes_without_saying && !moves.contains_key(&hash) {
                moves.insert(hash, attack.best.into());
                if attack.plies > 1 {
                    self.position.play(attack.best);
                    let defences = self.defences();
                    self.answer_other_replies(&defences, &mut moves);
                    open.extend(defences.iter().map(|square| (self.ply(), square)));
                }
            }
            let Some((ply, defence)) = open.pop() else { break };
            if moves.len().is_multiple_of(64) && self.budget.is_spent(0) {
                return Err(Halt::Limit);
            }
            self.return_to(ply);
            self.position.play(defence);
        }
        self.return_to(0);
        Ok(Proof::new(self.position.hash(), self.question.attacker, moves))
    }

    /// Against the replies that ignore a three, notes one winning four as the default, and
    /// another for each reply that spoils just that one.
    fn answer_other_replies(&mut self, defences: &SquareSet, moves: &mut BTreeMap<u64, Point>) {
        let (position, attacker) = (&mut self.position, self.question.attacker);
        if position.has(attacker, Class::Five) {
            return;
        }
        let Some(default) = position.winning_four(attacker) else { return };
        moves.insert(position.hash(), default.into());
        let is_fragile = position.looks_forbidden(attacker, default);
        for reply in position.vacant().clone().iter().filter(|&reply| !defences.contains(reply)) {
            if is_fragile || default.direction_to(reply, 5).is_some() {
                position.play(reply);
                let still_wins = position.cell(default).class(attacker) >= Class::OpenFour
                    && position.allows(attacker, default);
                if !still_wins && let Some(other) = position.winning_four(attacker) {
                    moves.insert(position.hash(), other.into());
                }
                position.undo();
            }
        }
    }

    /// The replies that do not lose at once, in a position known to be won.
    fn defences(&mut self) -> SquareSet {
        match self.choice() {
            Choice::Moves { moves, .. } => moves,
            Choice::Settled(_) => SquareSet::default(),
        }
    }

    fn return_to(&mut self, ply: u16) {
        (ply..self.ply()).for_each(|_| self.position.undo());
    }
}
