//! Random open positions from the games.

use gomoku_core::internals::{Turn, Walker, Weights};
use gomoku_core::{Point, Symmetry};
use rand::{RngExt, seq::IndexedRandom};

use crate::played::Played;
use crate::{Dice, SIZE, shares};

/// One game in this many is held out of training.
const HELD_OUT: usize = 50;
/// A game with fewer lessons is drawn less often, and one with more no more often.
const USUAL_LESSONS: usize = 30;
/// How many draws may come to nothing before the games are called unusable.
const MOST_DRAWS: usize = 100_000;
/// Stray moves come from the built-in policy at this temperature, as broadly as a search tries.
const STRAY_TEMPERATURE: f32 = 1.5;

pub struct Source<'a> {
    pub games: &'a [Played],
    /// The games before this one are left out.
    pub first: usize,
    pub held_out: bool,
    /// The most moves to play on from a game's position. If any, its lesson no longer applies.
    pub strays: usize,
    /// The network whose opinion takes the lesson's place.
    pub weights: Option<&'static Weights>,
}

pub struct Sample {
    pub walker: Walker,
    /// From -1 to 1.
    pub value: f32,
    pub policy: Vec<(Point, f32)>,
}

impl Source<'_> {
    /// A position in a random symmetry; `None` if the games seem to have none.
    pub fn draw(&self, dice: &mut Dice) -> Option<Sample> {
        (self.first < self.games.len()).then_some(())?;
        (0..MOST_DRAWS).find_map(|_| self.try_draw(dice))
    }

    fn try_draw(&self, dice: &mut Dice) -> Option<Sample> {
        let mut number = dice.random_range(self.first..self.games.len());
        number -= if self.held_out { number % HELD_OUT } else { 0 };
        let played =
            (number.is_multiple_of(HELD_OUT) == self.held_out).then(|| &self.games[number])?;
        let lesson = dice.random_range(0..played.lessons.len().max(USUAL_LESSONS));
        let (lesson, symmetry) = (played.lessons.get(lesson)?, *Symmetry::ALL.choose(dice)?);
        let place = |point| symmetry.apply(point, SIZE);
        let game = played.replay(lesson, place)?;
        let mut walker = match self.weights {
            Some(weights) => Walker::with_weights(&game, weights),
            None => Walker::new(&game),
        };
        (walker.turn() == Turn::Open).then_some(())?;
        for _ in 0..dice.random_range(0..=self.strays) {
            stray(&mut walker, dice)?;
        }
        if self.weights.is_some() {
            let (value, logits) = walker.opinion();
            return Some(Sample {
                walker,
                value: (value / 2.0).tanh(),
                policy: shares(logits, 1.0),
            });
        }
        if self.strays > 0 {
            return Some(Sample { walker, value: 0.0, policy: Vec::new() });
        }
        let mut policy: Vec<_> = lesson.policy().map(|(point, p)| (place(point), p)).collect();
        policy.retain(|(point, _)| walker.choices().contains(point));
        let total: f32 = policy.iter().map(|&(_, p)| p).sum();
        policy.iter_mut().for_each(|(_, p)| *p /= total);
        (total > 0.0).then(|| Sample { walker, value: lesson.value(), policy })
    }
}

/// Plays a move that a search might try, and on to the next open position if there is one.
fn stray(walker: &mut Walker, dice: &mut Dice) -> Option<()> {
    let moves = shares(walker.opinion().1, STRAY_TEMPERATURE);
    walker.play(moves.choose_weighted(dice, |&(_, p)| p).ok()?.0);
    loop {
        match walker.turn() {
            Turn::Open => return Some(()),
            Turn::Forced(block) => walker.play(block),
            _ => return None,
        }
    }
}
