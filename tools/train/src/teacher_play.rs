//! Many games of the teacher against itself, in step, so that its opinions come in batches.

use anyhow::{Result, ensure};
use gomoku_core::internals::{Turn, Walker, scatter};
use gomoku_core::{Game, Point};
use numpy::{PyArrayDyn, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use rand::{RngExt, seq::IndexedRandom};
use rayon::prelude::*;

use crate::batch::{array, marks};
use crate::games::Games;
use crate::played::{Finding, MOST_MOVES, Played, SLIP, SLIP_TEMPERATURE, random_start, result};
use crate::tree::{Opinion, Tree};
use crate::{Dice, POINTS, SIZE, dice};

/// An opening this far from even is kept once in e times.
const IMBALANCE: f32 = 0.25;
/// The chance that an opening is kept however uneven it is.
const ANY_OPENING: f32 = 0.01;

/// Games in progress, each waiting for an opinion of one position.
#[pyclass]
pub struct TeacherPlay(Vec<Table>);

#[pymethods]
impl TeacherPlay {
    #[new]
    fn new(count: usize, seed: u32) -> TeacherPlay {
        TeacherPlay((0..count).into_par_iter().map(|at| Table::new(dice(seed, at))).collect())
    }

    /// The marks of the positions that wait.
    fn ask(&mut self, py: Python<'_>) -> Py<PyArrayDyn<u8>> {
        let mut all = vec![[[0; 5]; POINTS]; self.0.len()];
        (&mut self.0, &mut all).into_par_iter().for_each(|(table, one)| marks(&table.walker, one));
        array(py, &[self.0.len(), POINTS, 5], all.into_flattened().into_flattened())
    }

    /// Takes the opinions, and plays on. Games that end are added to `games`, and begin anew.
    fn hear(
        &mut self,
        values: PyReadonlyArray1<f32>,
        logits: PyReadonlyArray2<f32>,
        games: &mut Games,
    ) -> Result<()> {
        let (values, logits) = (values.as_slice()?, logits.as_slice()?);
        let count = self.0.len();
        ensure!((values.len(), logits.len()) == (count, count * POINTS), "not one opinion a game");
        let are_finite = |numbers: &[f32]| numbers.iter().fold(true, |so, x| so & x.is_finite());
        ensure!(are_finite(values) && are_finite(logits), "the teacher's training has diverged");
        let tables = (&mut self.0, values, logits.par_chunks(POINTS)).into_par_iter();
        let hear =
            |(table, &value, logits): (&mut Table, _, _)| table.hear(Opinion { value, logits });
        games.add(tables.filter_map(hear).collect())
    }
}

struct Table {
    game: Game,
    walker: Walker,
    tree: Option<Tree>,
    findings: Vec<(usize, Finding)>,
    /// The weak move to play after this search, if any.
    slip: Option<Point>,
    dice: Dice,
}

impl Table {
    fn new(mut dice: Dice) -> Table {
        loop {
            let (empty, stones) = random_start(&mut dice);
            let game = scatter(&empty, stones, &mut dice);
            let mut walker = Walker::new(&game);
            if walker.turn() == Turn::Open {
                return Table { game, walker, tree: None, findings: Vec::new(), slip: None, dice };
            }
        }
    }

    fn hear(&mut self, opinion: Opinion) -> Option<Played> {
        let mut tree = match self.tree.take() {
            Some(mut tree) => {
                tree.hear(&mut self.walker, opinion);
                tree
            }
            None if self.findings.is_empty() && !self.keeps_opening(opinion.value) => {
                *self = Table::new(self.dice.clone());
                return None;
            }
            None => self.begin_search(opinion),
        };
        if tree.ask(&mut self.walker) {
            self.tree = Some(tree);
            return None;
        }
        let (value, policy) = tree.finding();
        let finding = Finding { value, policy, slipped: self.slip.is_some() };
        self.findings.push((self.game.history().len(), finding));
        let mut turn = Turn::Forced(self.slip.unwrap_or_else(|| tree.choice()));
        while let Turn::Forced(point) = turn {
            self.game.play(point).expect("the walker's moves are legal");
            self.walker.play(point);
            turn = self.walker.turn();
        }
        if turn == Turn::Open && self.game.history().len() < MOST_MOVES {
            return None;
        }
        let ended = std::mem::replace(self, Table::new(self.dice.clone()));
        Some(Played::new(&ended.game, ended.findings, result(turn)))
    }

    fn keeps_opening(&mut self, value: f32) -> bool {
        self.dice.random::<f32>() < (-(value / IMBALANCE).powi(2)).exp() + ANY_OPENING
    }

    fn begin_search(&mut self, opinion: Opinion) -> Tree {
        self.slip = self.dice.random_bool(SLIP).then_some(()).and_then(|()| {
            let weight = |at: usize| f64::from(opinion.logits[at] / SLIP_TEMPERATURE).exp();
            let choices = self.walker.choices();
            choices.choose_weighted(&mut self.dice, |point| weight(point.index(SIZE))).ok().copied()
        });
        Tree::new(&self.walker, opinion, &mut self.dice)
    }
}
