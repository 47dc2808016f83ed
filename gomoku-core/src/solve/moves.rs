//! Every move that carries an attack on, and every move that might hold it off.

use super::Attack;
use super::table::Node;
use crate::pattern::{Class, Position, Shape, Square, SquareSet};

/// What a position offers the side to move.
#[allow(clippy::large_enum_variant, reason = "it is never stored, and a box would allocate")]
pub(super) enum Choice {
    /// The result is plain.
    Settled(Node),
    /// The allowed moves that matter, and the fewest plies in which the attacker could win.
    Moves { moves: SquareSet, fewest_plies: u16 },
}

/// The attacker's choice. A move that turns out to threaten nothing fails in [`defences`].
pub(super) fn attacks(position: &mut Position, attack: Attack) -> Choice {
    let attacker = position.to_move();
    if let Some(five) = position.squares(attacker, Class::Five).first() {
        return Choice::Settled(Node::won(1, five));
    }
    let mut moves = SquareSet::default();
    let is_forced = position.has(attacker.opponent(), Class::Five);
    if is_forced {
        position.four_defences(|square| moves.insert(square));
    } else if let Some(four) = position.winning_four(attacker) {
        return Choice::Settled(Node::won(3, four));
    } else {
        moves.extend(position.fours(attacker));
        if attack == Attack::Threats {
            add_threes(position, &mut moves);
        }
    }
    keep_allowed(position, &mut moves);
    if moves.is_empty() {
        return Choice::Settled(Node::FAILED);
    }
    // A plain four wins at once if its block is forbidden.
    let may_end_now = is_forced || position.rule().restricts(attacker.opponent());
    Choice::Moves { moves, fewest_plies: if may_end_now { 3 } else { 5 } }
}

/// Adds the moves that threaten an open four or a double four.
fn add_threes(position: &mut Position, moves: &mut SquareSet) {
    let attacker = position.to_move();
    // A three is too slow unless it also stops the defender's own.
    let blocks = position.three_defences();
    let mut add = |square| {
        if blocks.as_ref().is_none_or(|blocks| blocks.contains(square)) {
            moves.insert(square);
        }
    };
    for class in [Class::OpenThree, Class::DoubleThree] {
        position.squares(attacker, class).iter().for_each(&mut add);
    }
    if position.rule().restricts(attacker) {
        // An open four on the board is a forbidden one, which some other stone may set free.
        let is_open = |four| {
            (0..4)
                .any(|direction| position.cell(four).shape(attacker, direction) == Shape::OpenFour)
        };
        if position.fours(attacker).any(is_open) {
            moves_after_which(position, |after| after.winning_four(attacker).is_some())
                .iter()
                .for_each(add);
        }
        return;
    }
    // A closed three can add a second four to a point, on another line or, as in X.X.X.X, the same.
    for four in position.fours(attacker) {
        for direction in 0..4 {
            let shape = position.cell(four).shape(attacker, direction);
            if (Shape::Three..=Shape::Four).contains(&shape) {
                let line =
                    [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5].map(|steps| four.step(direction, steps));
                let doubles = |&stone: &Square| {
                    position.vacant().contains(stone)
                        && position.cell_after(four, direction, stone, attacker).class(attacker)
                            >= Class::OpenFour
                };
                line.into_iter().filter(doubles).for_each(&mut add);
            }
        }
    }
}

/// The defender's choice. Any move left out, and a pass, loses in `fewest_plies`.
pub(super) fn defences(position: &mut Position, attack: Attack) -> Choice {
    let defender = position.to_move();
    let mut moves = SquareSet::default();
    let fewest_plies = if position.has(defender, Class::Five) {
        return Choice::Settled(Node::FAILED);
    } else if position.has(defender.opponent(), Class::Five) {
        position.four_defences(|square| moves.insert(square));
        2
    } else if attack == Attack::Threats
        && position.winning_four(defender.opponent()).is_some()
        && position.winning_four(defender).is_none()
    {
        // Without a list, the open four only looks forbidden, and any stone might make it so.
        moves = position.three_defences().unwrap_or_else(|| {
            moves_after_which(position, |after| after.winning_four(defender.opponent()).is_none())
        });
        moves.extend(position.fours(defender));
        4
    } else {
        return Choice::Settled(Node::FAILED);
    };
    keep_allowed(position, &mut moves);
    match moves.is_empty() {
        true => Choice::Settled(Node::won(fewest_plies, Square::default())),
        false => Choice::Moves { moves, fewest_plies },
    }
}

/// The empty points, forbidden or not, whose play passes a test.
#[cold]
fn moves_after_which(position: &mut Position, holds: impl Fn(&mut Position) -> bool) -> SquareSet {
    let mut moves = SquareSet::default();
    for square in position.vacant().clone().iter() {
        position.play(square);
        if holds(position) {
            moves.insert(square);
        }
        position.undo();
    }
    moves
}

fn keep_allowed(position: &mut Position, moves: &mut SquareSet) {
    let mover = position.to_move();
    if position.rule().restricts(mover) {
        for square in moves.clone().iter().filter(|&square| !position.allows(mover, square)) {
            moves.remove(square);
        }
    }
}

/// The guess at a position of which nothing is known.
pub(super) const UNSEEN: Node = Node::open(2, 2);

/// A guess at the position after the attacker plays `square`: the more the stone builds, and the
/// fewer the replies, the sooner it is tried.
pub(super) fn after_attack(position: &Position, square: Square) -> Node {
    let (attacker, cell) = (position.to_move(), position.cell(square));
    let promise = |direction| match cell.shape(attacker, direction) {
        Shape::Dead | Shape::One | Shape::OpenOne => 0,
        Shape::Two | Shape::WideTwo => 1,
        shape if shape < Shape::SplitThree => 3,
        _ => 6,
    };
    let lack = 14u32.saturating_sub((0..4).map(promise).sum());
    let replies = if cell.class(attacker) >= Class::Four { 1 } else { 3 };
    Node { proof: lack + replies, ..UNSEEN }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_game, played, rows, seeded};
    use crate::{Game, Point, Rule};

    /// The verdict `None` rests on this: no move that keeps an attack alive is left out.
    fn assert_lists_every_threat(game: &Game) {
        let mut position = Position::new(game);
        let listed = match attacks(&mut position, Attack::Threats) {
            Choice::Settled(node) if node.is_won() => return,
            Choice::Settled(_) => SquareSet::default(),
            Choice::Moves { moves, .. } => moves,
        };
        for square in game.legal_moves().map(Square::from).filter(|&s| !listed.contains(s)) {
            position.play(square);
            let fails =
                matches!(defences(&mut position, Attack::Threats), Choice::Settled(Node::FAILED));
            assert!(fails, "{} {game:?}", Point::from(square));
            position.undo();
        }
    }

    #[test]
    fn every_threat_is_listed_among_forbidden_points() {
        for row in rows(include_str!("../../tests/data/forbidden.tsv")) {
            assert_lists_every_threat(&played(Rule::Renju, row[0]));
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_threat_is_listed(mut game in any_game()) {
            while game.undo().is_some() {
                assert_lists_every_threat(&game);
            }
        }
    }
}
