//! A self-play game, with what its searches found.

use gomoku_core::internals::Turn;
use gomoku_core::{Game, Point, Rule};
use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use crate::{Dice, SIZE};

/// A game that lasts this long is left as a draw.
pub const MOST_MOVES: usize = 130;
/// The chance of a weak move: the network must also judge what follows a mistake.
pub const SLIP: f64 = 0.03;
/// Such a move is drawn from the policy at this temperature.
pub const SLIP_TEMPERATURE: f32 = 3.0;
/// What a result is worth one ply earlier, so that a quick win is better than a slow one.
pub const DISCOUNT: f32 = 0.995;
/// How much of a value to learn comes from later in the game rather than from its own search.
const HINDSIGHT: f32 = 0.75;
const MOST_SHARES: usize = 16;

/// Each rule, at the index of its number in a file, and how many games in twenty have it.
const RULES: [(Rule, u32); 5] = [
    (Rule::Freestyle, 11),
    (Rule::Standard, 3),
    (Rule::Renju, 4),
    (Rule::Caro, 1),
    (Rule::CaroOverline, 1),
];

#[derive(Serialize, Deserialize)]
pub struct Played {
    rule: u8,
    /// Points by index.
    moves: Vec<u8>,
    pub lessons: Vec<Lesson>,
}

/// What there is to learn about one position.
#[derive(Serialize, Deserialize)]
pub struct Lesson {
    /// How many moves come before it.
    pub ply: u8,
    value: i16,
    /// The best moves by index, each with 255 times the root of its probability.
    shares: Vec<(u8, u8)>,
}

/// What one search found.
pub struct Finding {
    /// From -1, lost for the mover, to 1, won.
    pub value: f32,
    pub policy: Vec<(Point, f32)>,
    /// Whether a weak move was played instead.
    pub slipped: bool,
}

/// An empty board with a random rule, and how many stones its opening is to have.
pub fn random_start(dice: &mut Dice) -> (Game, usize) {
    let &(rule, _) = RULES.choose_weighted(dice, |&(_, games)| games).expect("there are rules");
    (Game::with_rule(SIZE, rule).expect("the size is valid"), dice.random_range(1..=8))
}

/// The value of a decided turn to the side that has it.
pub fn result(turn: Turn) -> f32 {
    match turn {
        Turn::Won(plies) => DISCOUNT.powi(plies as i32),
        Turn::Lost => -DISCOUNT.powi(2),
        Turn::Drawn | Turn::Forced(_) | Turn::Open => 0.0,
    }
}

impl Played {
    /// `findings` are by ply, in order. `result` is the value to the side that would move next.
    pub fn new(game: &Game, findings: Vec<(usize, Finding)>, result: f32) -> Played {
        let (mut later, mut later_ply) = (result, game.history().len());
        let lesson = |(ply, mut found): (usize, Finding)| {
            let hindsight = if found.slipped { 0.0 } else { HINDSIGHT };
            let outcome = later * (-DISCOUNT).powi((later_ply - ply) as i32);
            (later, later_ply) = (found.value + hindsight * (outcome - found.value), ply);
            found.policy.sort_by(|a, b| b.1.total_cmp(&a.1));
            let share = |(point, p): (Point, f32)| (index(point), (p.sqrt() * 255.0) as u8);
            let shares = found.policy.into_iter().take(MOST_SHARES).map(share);
            let shares = shares.filter(|&(_, root)| root > 3).collect();
            Lesson { ply: ply as u8, value: (later * f32::from(i16::MAX)) as i16, shares }
        };
        let rule = RULES.iter().position(|&(rule, _)| rule == game.rule());
        Played {
            rule: rule.expect("the game has one of the rules") as u8,
            moves: game.history().iter().filter_map(|played| played.point()).map(index).collect(),
            lessons: findings.into_iter().rev().map(lesson).collect(),
        }
    }

    /// The game up to a lesson, with each point moved by `place`. `None` if it is damaged.
    pub fn replay(&self, lesson: &Lesson, place: impl Fn(Point) -> Point) -> Option<Game> {
        let mut game = Game::with_rule(SIZE, RULES.get(usize::from(self.rule))?.0).ok()?;
        for &at in self.moves.get(..lesson.ply.into())? {
            game.play(place(Point::from_index(at.into(), SIZE)?)).ok()?;
        }
        (!game.is_over()).then_some(game)
    }
}

impl Lesson {
    pub fn value(&self) -> f32 {
        f32::from(self.value) / f32::from(i16::MAX)
    }

    /// The best moves, with weights in proportion to their probabilities.
    pub fn policy(&self) -> impl Iterator<Item = (Point, f32)> + '_ {
        self.shares.iter().filter_map(|&(at, root)| {
            Some((Point::from_index(at.into(), SIZE)?, f32::from(root).powi(2)))
        })
    }
}

fn index(point: Point) -> u8 {
    point.index(SIZE) as u8
}
