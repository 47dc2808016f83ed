//! The settings of a tree search.

use crate::training::TrainingError;
use crate::training::checks::{check_history, check_threads};

/// The settings of an [`Mcts`](crate::Mcts). The defaults are for self-play; for the strongest
/// play, set the noise and the temperature to 0.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct MctsOptions {
    pub(super) simulations: u32,
    pub(super) seed: u64,
    pub(super) threads: usize,
    pub(super) memory: usize,
    pub(super) c_puct: f32,
    pub(super) noise: f32,
    pub(super) dirichlet_alpha: Option<f32>,
    pub(super) temperature: f32,
    pub(super) temperature_moves: usize,
    pub(super) gumbel: Option<usize>,
    pub(super) leaves_per_game: usize,
    pub(super) history: usize,
    pub(super) tactics: bool,
    pub(super) random_symmetry: bool,
    pub(super) reuse_tree: bool,
    pub(super) restart: bool,
}

impl MctsOptions {
    /// The simulations for each move unless a number is given: 200.
    pub const DEFAULT_SIMULATIONS: u32 = 200;
    /// The memory limit unless another is set: 1 GiB.
    pub const DEFAULT_MEMORY: usize = 1 << 30;
    /// The usual number of moves for [Gumbel root search](MctsOptions::with_gumbel): 16.
    pub const DEFAULT_CONSIDERED: usize = 16;

    /// So many new simulations for each move, with seed 0, on one thread.
    pub fn new(simulations: u32) -> MctsOptions {
        MctsOptions {
            simulations,
            seed: 0,
            threads: 1,
            memory: MctsOptions::DEFAULT_MEMORY,
            c_puct: 1.5,
            noise: 0.25,
            dirichlet_alpha: None,
            temperature: 1.0,
            temperature_moves: 30,
            gumbel: None,
            leaves_per_game: 1,
            history: 0,
            tactics: false,
            random_symmetry: false,
            reuse_tree: true,
            restart: true,
        }
    }

    /// Sets the seed of every random choice.
    pub fn with_seed(self, seed: u64) -> MctsOptions {
        MctsOptions { seed, ..self }
    }

    /// Sets the most threads that share the games. The results do not depend on it.
    pub fn with_threads(self, threads: usize) -> MctsOptions {
        MctsOptions { threads, ..self }
    }

    /// Sets the most bytes for all the trees together, of which each game has an equal share.
    pub fn with_memory(self, memory: usize) -> MctsOptions {
        MctsOptions { memory, ..self }
    }

    /// Sets how much PUCT weighs a move's prior against its value. The default is 1.5.
    pub fn with_c_puct(self, c_puct: f32) -> MctsOptions {
        MctsOptions { c_puct, ..self }
    }

    /// Sets the share of Dirichlet noise in the root's priors, from 0 to 1. The default is 0.25.
    /// Gumbel root search uses none.
    pub fn with_noise(self, noise: f32) -> MctsOptions {
        MctsOptions { noise, ..self }
    }

    /// Sets the noise's concentration. The default is 10 divided by the number of legal moves.
    pub fn with_dirichlet_alpha(self, alpha: f32) -> MctsOptions {
        MctsOptions { dirichlet_alpha: Some(alpha), ..self }
    }

    /// Sets how freely moves are chosen: 1, the default, samples the policy and 0 takes its best.
    /// In Gumbel root search it scales the Gumbel noise.
    pub fn with_temperature(self, temperature: f32) -> MctsOptions {
        MctsOptions { temperature, ..self }
    }

    /// Sets after how many moves from a game's start the temperature drops to 0. The default is 30.
    pub fn with_temperature_moves(self, temperature_moves: usize) -> MctsOptions {
        MctsOptions { temperature_moves, ..self }
    }

    /// Searches the root by sequential halving among so many `considered` moves, sampled with Gumbel
    /// noise. Unlike visit counts, its policy improves on the network's with very few simulations.
    pub fn with_gumbel(self, considered: usize) -> MctsOptions {
        MctsOptions { gumbel: Some(considered), ..self }
    }

    /// Lets one game give up to so many leaves to a batch, kept apart by virtual loss.
    pub fn with_leaves_per_game(self, leaves_per_game: usize) -> MctsOptions {
        MctsOptions { leaves_per_game, ..self }
    }

    /// Adds [a plane for each](crate::Game::write_planes_with_history) of so many latest moves.
    pub fn with_history(self, history: usize) -> MctsOptions {
        MctsOptions { history, ..self }
    }

    /// Settles forced blocks and wins by fours without the network. A move that loses to fours is
    /// struck out, and costs no simulation.
    pub fn with_tactics(self, tactics: bool) -> MctsOptions {
        MctsOptions { tactics, ..self }
    }

    /// Turns each leaf by a random symmetry, and its logits back.
    pub fn with_random_symmetry(self, random_symmetry: bool) -> MctsOptions {
        MctsOptions { random_symmetry, ..self }
    }

    /// Whether the tree below a move is kept for the next search, as it is by default.
    pub fn with_reuse_tree(self, reuse_tree: bool) -> MctsOptions {
        MctsOptions { reuse_tree, ..self }
    }

    /// Whether a finished game starts again as it was given, as it does by default. Otherwise it
    /// stays over: it gives no leaves, its action is -1 and any action for it is ignored.
    pub fn with_restart(self, restart: bool) -> MctsOptions {
        MctsOptions { restart, ..self }
    }

    pub(super) fn check(&self) -> Result<(), TrainingError> {
        check_threads(self.threads)?;
        check_history(self.history)?;
        let alpha = self.dirichlet_alpha.unwrap_or(1.0);
        let settings = [
            (
                "simulations",
                "from 1 to 1,000,000,000",
                (1..=1_000_000_000).contains(&self.simulations),
            ),
            ("c_puct", "from 0 to 1,000", (0.0..=1e3).contains(&self.c_puct)),
            ("noise", "from 0 to 1", (0.0..=1.0).contains(&self.noise)),
            ("dirichlet_alpha", "from 0.001 to 1,000", (1e-3..=1e3).contains(&alpha)),
            ("temperature", "from 0 to 1,000", (0.0..=1e3).contains(&self.temperature)),
            ("considered", "at least 1", self.gumbel != Some(0)),
            ("leaves_per_game", "at least 1", self.leaves_per_game > 0),
        ];
        match settings.into_iter().find(|&(_, _, is_valid)| !is_valid) {
            Some((name, expected, _)) => Err(TrainingError::Setting { name, expected }),
            None => Ok(()),
        }
    }

    /// The nodes that one search needs: the root, a leaf for each simulation and, with tactics,
    /// as many again for forced blocks.
    pub(super) fn nodes_per_search(&self) -> usize {
        (self.simulations as usize + 1) * (1 + usize::from(self.tactics))
    }
}

impl Default for MctsOptions {
    fn default() -> MctsOptions {
        MctsOptions::new(MctsOptions::DEFAULT_SIMULATIONS)
    }
}
