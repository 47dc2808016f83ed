//! A whole forced win, and its checker, which trusts nothing but the plain referee.

use alloc::collections::BTreeMap;
use alloc::{string::String, vec::Vec};

use crate::point::DIRECTIONS;
use crate::{Board, Color, Game, Point};

/// What the attacker plays against every defence. See [`Engine::prove`](crate::Engine::prove).
///
/// It lists a move for each position that a real defence leads to, and after each three one
/// default move for all other replies. Taking a five goes without saying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    root: u64,
    attacker: Color,
    /// By position hash: on the attacker's turn the move, and on the defender's the default.
    moves: BTreeMap<u64, Point>,
}

/// Why a [`Proof`] does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The game's stones, turn, size or rule are not those that the proof starts from.
    #[error("the proof is for another position")]
    OtherPosition,
    /// The moves, as a list such as `h8i9`, that lead from the position to one not won.
    #[error("the proof does not win after {0:?}")]
    Refuted(String),
}

impl Proof {
    pub(super) fn new(root: u64, attacker: Color, moves: BTreeMap<u64, Point>) -> Proof {
        Proof { root, attacker, moves }
    }

    /// The number of positions for which it lists a move.
    #[allow(clippy::len_without_is_empty, reason = "there is always a first move")]
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// The attacker's move in a game that has followed the proof, whatever the defender played.
    /// It is legal. There is none on the defender's turn.
    pub fn next_move(&self, game: &Game) -> Option<Point> {
        if game.to_move() != self.attacker {
            return None;
        }
        let mut copy = game.clone();
        let five = game.board().empty_points().find(|&point| wins_now(&mut copy, point));
        let default = || copy.undo().and_then(|_| self.listed(&copy));
        five.or_else(|| self.listed(game)).or_else(default).filter(|&point| game.is_legal(point))
    }

    /// Plays the proof out from `game` against every legal reply, passes included, and succeeds
    /// if the side to move always makes five. It uses none of the solver's code or tables.
    pub fn check(&self, game: &Game) -> Result<(), ProofError> {
        let first = self.listed(game).filter(|_| game.position_hash() == self.root);
        let first = first.ok_or(ProofError::OtherPosition)?;
        let mut checker =
            Checker { proof: self, game: game.clone(), open: Vec::new(), seen: BTreeMap::new() };
        checker.run(first).ok_or_else(|| {
            let moves = &checker.game.history()[game.history().len()..];
            ProofError::Refuted(moves.iter().map(alloc::string::ToString::to_string).collect())
        })
    }

    fn listed(&self, game: &Game) -> Option<Point> {
        self.moves.get(&game.position_hash()).copied()
    }
}

/// A reply whose answer has yet to be followed.
struct Branch {
    /// The length of the game's history before the reply.
    length: usize,
    /// `None` is a pass.
    reply: Option<Point>,
    answer: Point,
}

/// Its methods return `None` with the game standing where the proof fails.
struct Checker<'a> {
    proof: &'a Proof,
    game: Game,
    open: Vec<Branch>,
    /// Listed positions already met. Their stones are compared, so no two can pass for one.
    seen: BTreeMap<u64, Board>,
}

impl Checker<'_> {
    fn run(&mut self, first: Point) -> Option<()> {
        self.attack(first)?;
        while let Some(Branch { length, reply, answer }) = self.open.pop() {
            while self.game.history().len() > length {
                self.game.undo();
            }
            self.play(reply).then_some(())?;
            self.attack(answer)?;
        }
        Some(())
    }

    /// Plays the attacker's move, and tries every reply to it.
    fn attack(&mut self, point: Point) -> Option<()> {
        self.game.play(point).ok()?;
        if self.game.is_over() {
            return self.game.winner().map(|_| ());
        }
        let (length, default) = (self.game.history().len(), self.proof.listed(&self.game));
        // The five that beat one reply nearly always beats the next.
        let mut five = None;
        for reply in self.game.board().points().map(Some).chain([None]) {
            if !self.play(reply) {
                continue;
            }
            if !five.is_some_and(|five| wins_now(&mut self.game, five)) {
                if let Some(answer) = self.proof.listed(&self.game) {
                    if self.is_new() {
                        self.open.push(Branch { length, reply, answer });
                    }
                } else if let Some(answer) = default {
                    self.open.push(Branch { length, reply, answer });
                } else {
                    five = Some(self.five_near(point)?);
                }
            }
            self.game.undo();
        }
        Some(())
    }

    /// Makes a move or a pass if it is legal.
    fn play(&mut self, reply: Option<Point>) -> bool {
        match reply {
            Some(point) => self.game.play(point).is_ok(),
            None => self.game.pass().is_ok(),
        }
    }

    fn is_new(&mut self) -> bool {
        let board = self.game.board();
        self.seen.insert(self.game.position_hash(), board.clone()).as_ref() != Some(board)
    }

    fn five_near(&mut self, stone: Point) -> Option<Point> {
        let line = |direction| (-4..=4).map(move |steps| stone.step(direction, steps));
        DIRECTIONS.into_iter().flat_map(line).find(|&point| wins_now(&mut self.game, point))
    }
}

fn wins_now(game: &mut Game, point: Point) -> bool {
    game.play(point).is_ok() && {
        let wins = game.winner().is_some();
        game.undo();
        wins
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drawn, played, point};
    use crate::{Attack, Engine, Limits, Rule};

    fn proof_of(game: &Game) -> Proof {
        let solution = Engine::new().prove(game, Attack::Threats, Limits::none()).unwrap();
        assert_eq!(solution.proof().unwrap().check(game), Ok(()));
        solution.proof().unwrap().clone()
    }

    /// A proof that only plays `first` and then takes a five.
    fn one_move(game: &Game, first: &str) -> Proof {
        let root = game.position_hash();
        Proof::new(root, game.to_move(), [(root, point(first))].into())
    }

    #[test]
    fn no_move_of_a_proof_can_be_dropped_or_changed() {
        let game = played(Rule::Freestyle, "i13h13k11g11k12i14d10h14l11");
        let proof = proof_of(&game);
        assert!(proof.len() > 3);
        for &hash in proof.moves.keys() {
            let mut tampered = proof.clone();
            for wrong in ["a1", "i13", "z30"] {
                tampered.moves.insert(hash, point(wrong));
                assert!(tampered.check(&game).is_err());
            }
            tampered.moves.remove(&hash);
            assert!(tampered.check(&game).is_err());
        }
    }

    #[test]
    fn a_proof_holds_for_its_own_position_alone() {
        let proof = proof_of(&played(Rule::Freestyle, "h8a1i8a3j8a5"));
        assert_eq!(proof.check(&played(Rule::Freestyle, "j8a5i8a3h8a1")), Ok(()));
        for other in [played(Rule::Caro, "h8a1i8a3j8a5"), played(Rule::Freestyle, "h8a1i8a3")] {
            assert_eq!(proof.check(&other), Err(ProofError::OtherPosition));
        }
    }

    #[test]
    fn a_refutation_names_the_defence() {
        let refuted = |rule, diagram, first| {
            let game = drawn(rule, Color::Black, diagram);
            one_move(&game, first).check(&game).err()
        };
        let after = |moves: &str| Some(ProofError::Refuted(moves.into()));
        assert_eq!(refuted(Rule::Freestyle, "O X X X . .", "e1"), after("e1f1"));
        assert_eq!(refuted(Rule::Freestyle, "O . X X X . . .", "f1"), None);
        assert_eq!(refuted(Rule::Caro, "O . X X X . . .", "f1"), after("f1g1"));
        let faster = "O O O O . . . \n . . X X X . .";
        assert_eq!(refuted(Rule::Freestyle, faster, "f1"), after("f1e2"));
    }

    #[test]
    fn a_pass_is_tried_too() {
        let game = drawn(Rule::Renju, Color::White, ". . O O O . .");
        let mut proof = one_move(&game, "o15");
        // Listed answers are followed later, so only a reply without one fails at once.
        let mut after = game.clone();
        after.play(point("o15")).unwrap();
        for reply in after.board().points() {
            if after.play(reply).is_ok() {
                proof.moves.insert(after.position_hash(), point("a15"));
                after.undo();
            }
        }
        assert_eq!(proof.check(&game), Err(ProofError::Refuted("o15pass".into())));
    }
}
