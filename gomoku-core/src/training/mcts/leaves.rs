//! The batch of positions that a tree search hands to the network.

use alloc::vec::Vec;

use super::leaf::{Leaf, Turns};
use super::options::MctsOptions;
use super::search::Search;
use crate::training::checks::check_length;
use crate::training::vector_env::pass_if_stuck;
use crate::training::{Flag, TrainingError, parallel};
use crate::{Game, Point};

/// How many leaves' planes are worth starting a thread for.
const PLANES_PER_THREAD: usize = 1024;

/// The positions that wait for the network, game by game. There is at least one, and none is over.
/// See [`Mcts::leaves`](crate::Mcts::leaves).
pub struct Leaves<'a> {
    pub(super) searches: &'a [Search],
    pub(super) options: &'a MctsOptions,
    pub(super) turns: &'a Turns,
}

impl Leaves<'_> {
    /// The number of leaves.
    pub fn count(&self) -> usize {
        self.searches.iter().map(|search| search.leaves.len()).sum()
    }

    /// For each leaf, the place of the game that it comes from.
    pub fn game_indices(&self) -> impl Iterator<Item = usize> {
        let searches = self.searches.iter().enumerate();
        searches.flat_map(|(game, search)| search.leaves.iter().map(move |_| game))
    }

    /// The leaves as games, turned as their planes are, for an evaluator that needs more than planes.
    pub fn games(&self) -> impl Iterator<Item = Game> {
        self.each().map(|(search, leaf)| {
            let mut game = search.game().clone();
            for action in search.tree.actions_to(leaf.node) {
                let played = Point::from_index(action.into(), game.size()).map(|it| game.play(it));
                debug_assert_eq!(played, Some(Ok(())));
                pass_if_stuck(&mut game);
            }
            game.transformed(leaf.symmetry)
        })
    }

    /// Writes each leaf's [planes](Game::write_planes_with_history), as `[leaf][plane][y][x]`.
    pub fn write_planes<T: Flag>(&self, planes: &mut [T]) -> Result<(), TrainingError> {
        let share = (Game::PLANES + self.options.history) * self.turns.area();
        let leaves: Vec<_> = self.each().map(|(_, leaf)| leaf).collect();
        check_length(planes, leaves.len() * share)?;
        let threads = self.options.threads.min(leaves.len() / PLANES_PER_THREAD);
        let jobs = leaves.into_iter().zip(planes.chunks_exact_mut(share));
        parallel::for_each(jobs, threads, |(leaf, planes)| leaf.write_planes(planes));
        Ok(())
    }

    /// Writes each leaf's [mask](Game::write_legal_mask), as `[leaf][action]`.
    pub fn write_legal_masks<T: Flag>(&self, masks: &mut [T]) -> Result<(), TrainingError> {
        check_length(masks, self.count() * self.turns.area())?;
        for ((search, leaf), mask) in self.each().zip(masks.chunks_exact_mut(self.turns.area())) {
            // Until the network answers, a leaf's priors are its mask.
            let legal = search.tree.priors(leaf.node).iter().map(|&prior| T::from(prior > 0.0));
            match self.turns.actions(leaf.symmetry) {
                None => mask.iter_mut().zip(legal).for_each(|(flag, legal)| *flag = legal),
                Some(turned) => legal.zip(turned).for_each(|(it, &at)| mask[usize::from(at)] = it),
            }
        }
        Ok(())
    }

    fn each(&self) -> impl Iterator<Item = (&Search, &Leaf)> {
        self.searches.iter().flat_map(|search| search.leaves.iter().map(move |it| (search, it)))
    }
}
