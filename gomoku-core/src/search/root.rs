//! What is special at the root: which moves may be chosen, their random bonuses, and the best line.

use alloc::vec::Vec;

use super::margins::Facing;
use super::value::is_proven;
use super::{Style, TranspositionTable};
use crate::Game;
use crate::pattern::{Class, Position, Square, SquareSet};

/// A root move's value and line, which is never empty.
#[derive(Clone)]
pub(crate) struct Variation {
    pub(crate) value: i32,
    pub(crate) line: Vec<Square>,
}

pub(super) struct Root {
    pub(super) style: Style,
    /// The node count from which a win by fours may be sought again.
    pub(super) next_vcf_at: u64,
    /// Whether the opponent has just passed.
    pub(super) pass_draws: bool,
    /// The only move to search, if there is one.
    pub(super) only: Option<Square>,
    /// Moves that the caller has ruled out.
    pub(super) banned: SquareSet,
    /// Those, and the moves that already have a line of their own.
    pub(super) excluded: SquareSet,
    /// The latest move to beat alpha, until someone takes it.
    pub(super) improved: Option<Variation>,
}

impl Root {
    pub(super) fn new(game: &Game, style: Style) -> Root {
        Root {
            style,
            next_vcf_at: 0,
            pass_draws: game.pass_draws(),
            only: None,
            banned: SquareSet::default(),
            excluded: SquareSet::default(),
            improved: None,
        }
    }

    /// Whether to look for a win by fours before the moves are searched.
    pub(super) fn wants_vcf(&self, position: &mut Position) -> bool {
        let mover = position.to_move();
        self.style.sees_fours
            && self.only.is_none()
            && self.excluded.is_empty()
            && !position.has(mover, Class::Five)
            && position.winning_four(mover).is_none()
    }

    /// The moves that are enough unless they all lose.
    pub(super) fn first_moves(&self, position: &mut Position) -> (Facing, SquareSet) {
        let (facing, mut moves) = sensible_moves(position);
        if self.only.is_some() {
            moves = self.all_moves(position);
        }
        self.excluded.iter().for_each(|square| moves.remove(square));
        (facing, moves)
    }

    /// Every move that may be chosen, and perhaps forbidden ones.
    pub(super) fn all_moves(&self, position: &Position) -> SquareSet {
        let mut moves = SquareSet::default();
        match self.only {
            Some(square) => moves.insert(square),
            None => moves.extend(position.vacant().iter().filter(|&s| !self.excluded.contains(s))),
        }
        moves
    }

    /// What chance adds to a move's value: the same for the whole search.
    pub(super) fn bonus(&self, position: &Position, square: Square) -> i32 {
        // A shallow search puts off an open three with fours; people expect it to be blocked.
        let mover = position.to_move();
        let puts_off = self.style.blocks_first
            && position.cell(square).class(mover) >= Class::Four
            && !position.has(mover.opponent(), Class::Five)
            && position.three_defences().is_some_and(|defences| !defences.contains(square));
        if puts_off { -2000 } else { self.style.luck(square) }
    }

    /// Notes a new best line. The position is at the root.
    pub(super) fn improve(&mut self, position: &mut Position, value: i32, line: &[Square]) {
        let mut line = line.to_vec();
        if is_proven(value) {
            play_out(position, &mut line);
        }
        self.improved = Some(Variation { value, line });
    }
}

/// The best move that a search at full strength has left in the table. It may be another position's.
pub(crate) fn remembered_move(game: &Game, table: &TranspositionTable) -> Option<Square> {
    table.get(Position::new(game).hash())?.best_move
}

/// The moves that win at once or meet the opponent's threat, else those near the stones.
pub(super) fn sensible_moves(position: &mut Position) -> (Facing, SquareSet) {
    let mover = position.to_move();
    let mut moves = position.squares(mover, Class::Five).clone();
    if !moves.is_empty() {
        return (Facing::Nothing, moves);
    }
    let fives = position.squares(mover.opponent(), Class::Five);
    if !fives.is_empty() {
        position.four_defences(|square| moves.insert(square));
        // A four is blocked even when another will win.
        return (Facing::Four, if moves.is_empty() { fives.clone() } else { moves });
    }
    if let Some(four) = position.winning_four(mover) {
        moves.insert(four);
        return (Facing::Nothing, moves);
    }
    match position.three_defences() {
        Some(mut defences) => {
            if defences.is_empty() {
                // Nothing stops every threat, so stop one.
                defences.extend(position.squares(mover.opponent(), Class::OpenFour).iter());
            }
            defences.extend(position.fours(mover));
            (Facing::OpenThree, defences)
        }
        None => (Facing::Nothing, position.neighbourhood()),
    }
}

/// Extends a line that the search knew to be won by its obvious last moves, up to the five.
fn play_out(position: &mut Position, line: &mut Vec<Square>) {
    let mut played = 0;
    loop {
        let mover = position.to_move();
        if played == line.len() {
            let (facing, moves) = sensible_moves(position);
            let is_obvious = facing != Facing::Nothing
                || position.has(mover, Class::Five)
                || position.winning_four(mover).is_some();
            let mut choices: Vec<_> = moves.iter().collect();
            if facing == Facing::Four {
                // Black's block may be forbidden, and then any move will do.
                choices.extend(position.neighbourhood().iter());
            }
            choices.retain(|&square| is_obvious && position.allows(mover, square));
            let Some(&square) = choices.first() else { break };
            line.push(square);
        }
        if position.cell(line[played]).class(mover) == Class::Five {
            break;
        }
        position.play(line[played]);
        played += 1;
    }
    (0..played).for_each(|_| position.undo());
}
