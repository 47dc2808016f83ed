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

pub struct Source<'a> {
    pub games: &'a [Played],
    pub held_out: bool,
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
        (!self.games.is_empty()).then_some(())?;
        (0..MOST_DRAWS).find_map(|_| self.try_draw(dice))
    }

    fn try_draw(&self, dice: &mut Dice) -> Option<Sample> {
        let mut number = dice.random_range(0..self.games.len());
        number -= if self.held_out { number % HELD_OUT } else { 0 };
        let played =
            (number.is_multiple_of(HELD_OUT) == self.held_out).then(|| &self.games[number])?;
        let lesson = dice.random_range(0..played.lessons.len().max(USUAL_LESSONS));
        let (lesson, symmetry) = (played.lessons.get(lesson)?, *Symmetry::ALL.choose(dice)?);
        let place = |point| symmetry.apply(point, SIZE);
        let (game, best) = (played.replay(lesson, place)?, place(lesson.best()?));
        let mut walker = match self.weights {
            Some(weights) => Walker::with_weights(&game, weights),
            None => Walker::new(&game),
        };
        (walker.turn() == Turn::Open && walker.choices().contains(&best)).then_some(())?;
        let (value, policy) = match self.weights.map(|_| walker.opinion()) {
            Some((value, logits)) => ((value / 2.0).tanh(), shares(logits, 1.0)),
            None => (lesson.value(), vec![(best, 1.0)]),
        };
        Some(Sample { walker, value, policy })
    }
}
