//! Tree search over many games at once, guided by the caller's network.

mod cursor;
mod findings;
mod gumbel;
mod leaf;
mod leaves;
mod noise;
mod options;
mod search;
mod tree;

use alloc::{vec, vec::Vec};
use core::{fmt, mem};

use leaf::Turns;
pub use leaves::Leaves;
pub use options::MctsOptions;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use search::Search;
use tree::Tree;

use super::checks::{check_length, common_area};
use super::vector_env::{checked_point, pass_if_stuck};
use super::{Flag, Sample, SelfPlay, TrainingError, parallel};
use crate::game::hash::scramble;
use crate::{EngineError, Evaluation, Game};

/// How many simulations are worth starting a thread for.
const SIMULATIONS_PER_THREAD: usize = 96;
/// How far beyond ±1 a value may be through rounding, even in 16 bits.
const ROUNDING: f32 = 0.02;

/// Monte Carlo tree search as in AlphaZero, for many games at once and with the caller's network.
///
/// It hands out [leaves](Mcts::leaves) and [takes back](Mcts::backup) logits and values until every
/// game has had its simulations or is proven. Then read the results, and [play](Mcts::play). The
/// same seed and answers give the same results on every machine and any number of threads.
///
/// As in [`VectorEnv`](crate::VectorEnv), an action is a point's flat index, and a side that has
/// only forbidden points passes by itself.
///
/// ```
/// use gomoku_core::{Game, Mcts, MctsOptions, Rule};
///
/// let games = vec![Game::with_connect(6, Rule::Freestyle, 4)?; 8];
/// let mut search = Mcts::new(games, MctsOptions::new(50).with_seed(1))?;
/// for _ in 0..36 {
///     while let Some(leaves) = search.leaves() {
///         let count = leaves.count();
///         let mut planes = vec![0f32; count * Game::PLANES * 36];
///         leaves.write_planes(&mut planes)?;
///         // Your network turns the planes into these.
///         let (logits, values) = (vec![0.0; count * 36], vec![0.0; count]);
///         search.backup(&logits, &values)?;
///     }
///     let finished = search.play(&search.actions())?;
///     let mut policies = vec![0.0; finished.samples().len() * 36];
///     finished.write_policies(&mut policies)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Mcts {
    options: MctsOptions,
    turns: Turns,
    searches: Vec<Search>,
    journals: Vec<Journal>,
    /// Whether each search that can go on has its leaves out.
    is_gathered: bool,
}

/// What is kept of one game between its start and its end.
struct Journal {
    start: Game,
    moves: usize,
    samples: Vec<Sample>,
    policies: Vec<f32>,
    /// Whether the latest action ended the game.
    is_done: bool,
}

impl Mcts {
    /// Searches these games, which have one size and are not over. Their rules may differ.
    pub fn new(mut games: Vec<Game>, options: MctsOptions) -> Result<Mcts, TrainingError> {
        let area = common_area(&games)?;
        options.check()?;
        games.iter_mut().for_each(pass_if_stuck);
        super::checks::check_searchable(&games)?;
        let (nodes, share) = (options.nodes_per_search(), options.memory / games.len());
        let needed = games.len() as u128 * nodes as u128 * Tree::bytes_per_node(area) as u128;
        if needed > options.memory as u128 {
            return Err(TrainingError::TreeMemory { needed, memory: options.memory });
        }
        let (turns, mut searches) = (Turns::new(games[0].board()), Vec::new());
        for (number, game) in (0..).zip(&games) {
            let mut tree = Tree::new(area, share);
            if !tree.make_room(nodes) {
                return Err(EngineError::Memory { bytes: needed as usize }.into());
            }
            // Scrambled first, so that neighbouring seeds share no games.
            let random =
                Xoshiro256PlusPlus::seed_from_u64(scramble(options.seed).wrapping_add(number));
            searches.push(Search::new(game.clone(), tree, random, &options));
        }
        let journal = |start| Journal {
            start,
            moves: 0,
            samples: Vec::new(),
            policies: Vec::new(),
            is_done: false,
        };
        let journals = games.into_iter().map(journal).collect();
        Ok(Mcts { options, turns, searches, journals, is_gathered: false })
    }

    /// The games as they stand.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Game> {
        self.searches.iter().map(Search::game)
    }

    /// The size of every game's board.
    pub fn size(&self) -> u8 {
        self.searches[0].game().size()
    }

    /// The number of planes of a leaf or a sample.
    pub fn planes(&self) -> usize {
        Game::PLANES + self.options.history
    }

    /// The positions that the network is to judge next, or `None` when every search is finished.
    /// They stay the same until [`Mcts::backup`] or [`Mcts::play`].
    pub fn leaves(&mut self) -> Option<Leaves<'_>> {
        if !mem::replace(&mut self.is_gathered, true) {
            let threads = self.threads_for(self.searches.len());
            parallel::for_each(self.searches.iter_mut(), threads, |it| it.gather(&self.options));
        }
        self.waiting_leaves()
    }

    /// The leaves that wait for the network now. Unlike [`Mcts::leaves`], it begins no search.
    pub fn waiting_leaves(&self) -> Option<Leaves<'_>> {
        let Mcts { searches, options, turns, .. } = self;
        searches.iter().any(|it| !it.leaves.is_empty()).then_some(Leaves {
            searches,
            options,
            turns,
        })
    }

    /// Takes the network's answers to the leaves, and searches on to the next ones.
    ///
    /// `logits` is `[leaf][action]`; those of illegal moves count for nothing, and any may be -∞.
    /// `values` is `[leaf]`: the outcome that the leaf's side to move expects, from -1 to 1. A wrong
    /// length, a NaN or a value out of range is refused, and changes nothing.
    pub fn backup(&mut self, mut logits: &[f32], mut values: &[f32]) -> Result<(), TrainingError> {
        let count = self.waiting_leaves().ok_or(TrainingError::NoLeaves)?.count();
        let area = self.turns.area();
        check_length(logits, count * area)?;
        check_length(values, count)?;
        // Not `all`, whose early exit would keep the loop from using vector instructions.
        let is_sound = |row: &[f32]| row.iter().fold(true, |all, &it| all & (it < f32::INFINITY));
        if let Some(leaf) = logits.chunks_exact(area).position(|row| !is_sound(row)) {
            return Err(TrainingError::Logit { leaf });
        }
        let outcomes = -1.0 - ROUNDING..=1.0 + ROUNDING;
        if let Some(leaf) = values.iter().position(|value| !outcomes.contains(value)) {
            return Err(TrainingError::LeafValue { leaf });
        }
        let threads = self.threads_for(count);
        let jobs = self.searches.iter_mut().map(|search| {
            let (own_logits, own_values);
            (own_logits, logits) = logits.split_at(search.leaves.len() * area);
            (own_values, values) = values.split_at(search.leaves.len());
            (search, own_logits, own_values)
        });
        parallel::for_each(jobs, threads, |(search, logits, values)| {
            search.learn(logits, values, &self.turns);
            search.gather(&self.options);
        });
        Ok(())
    }

    /// Writes each game's improved policy, as `[game][action]`: the shares of the visits or, in
    /// Gumbel root search, the priors raised by the moves' values. A move that is proven to lose
    /// has none, and a proven position has only its best moves.
    ///
    /// This and the other results can be read at any time, and are then those of the search so far.
    pub fn write_policies(&self, policies: &mut [f32]) -> Result<(), TrainingError> {
        self.write_each(policies, self.turns.area(), |it, row| it.write_policy(&self.options, row))
    }

    /// Writes each move's simulations, with those kept from earlier searches, as `[game][action]`.
    pub fn write_visits(&self, visits: &mut [u32]) -> Result<(), TrainingError> {
        self.write_each(visits, self.turns.area(), Search::write_visits)
    }

    /// Writes the outcome that each game's side to move expects, from -1 to 1.
    pub fn write_values(&self, values: &mut [f32]) -> Result<(), TrainingError> {
        self.write_each(values, 1, |search, value| value[0] = search.value())
    }

    /// The same values in the engine's terms, which tell a proven result from an estimate.
    pub fn evaluations(&self) -> impl ExactSizeIterator<Item = Evaluation> {
        self.searches.iter().map(Search::evaluation)
    }

    /// The move that each search has chosen at its temperature; -1 for a game that stays over.
    pub fn actions(&self) -> Vec<i32> {
        let (mut actions, threads) =
            (vec![0; self.searches.len()], self.threads_for(self.searches.len()));
        parallel::for_each(self.searches.iter().zip(&mut actions), threads, |(search, action)| {
            *action = search.action(&self.options).map_or(-1, i32::from);
        });
        actions
    }

    /// Plays any legal action in each game, and gives the games that this ended, with a sample for
    /// each of their positions whose search was finished. Leaves that still wait are dropped.
    ///
    /// If an action is illegal, the error names it and no game advances.
    pub fn play<A: Copy + TryInto<i128>>(
        &mut self,
        actions: &[A],
    ) -> Result<SelfPlay, TrainingError> {
        check_length(actions, self.searches.len())?;
        let check = |(at, (game, &action)): (usize, (&Game, &A))| {
            (!game.is_over()).then(|| checked_point(at, game, action)).transpose()
        };
        let points: Vec<_> =
            self.games().zip(actions).enumerate().map(check).collect::<Result<_, _>>()?;

        let (options, size) = (&self.options, self.size());
        let threads = self.threads_for(4 * points.len());
        let jobs = self.searches.iter_mut().zip(&mut self.journals).zip(points);
        parallel::for_each(jobs, threads, |((search, journal), point)| {
            journal.is_done = false;
            let Some(point) = point else { return };
            if search.is_finished() {
                let row = journal.policies.len();
                journal.policies.resize(row + self.turns.area(), 0.0);
                search.write_policy(options, &mut journal.policies[row..]);
                journal.samples.push(Sample::new(search.game(), point, search.evaluation()));
            }
            journal.moves += 1;
            search.play(point.index(size) as u16, journal.moves, options);
            journal.is_done = search.game().is_over();
        });
        self.is_gathered = false;
        Ok(self.take_finished())
    }

    /// Writes whether the latest [`Mcts::play`] ended each game. It gave those games in this order.
    pub fn write_dones<T: Flag>(&self, dones: &mut [T]) -> Result<(), TrainingError> {
        check_length(dones, self.journals.len())?;
        dones.iter_mut().zip(&self.journals).for_each(|(done, it)| *done = T::from(it.is_done));
        Ok(())
    }

    fn take_finished(&mut self) -> SelfPlay {
        let (size, mut played, mut policies) = (self.size(), Vec::new(), Vec::new());
        let pairs = self.searches.iter_mut().zip(&mut self.journals);
        for (search, journal) in pairs.filter(|(_, journal)| journal.is_done) {
            played.push((search.game().clone(), mem::take(&mut journal.samples)));
            policies.append(&mut journal.policies);
            if self.options.restart {
                journal.moves = 0;
                search.restart(journal.start.clone(), &self.options);
            }
        }
        SelfPlay::new(size, played.into_iter(), Some(policies), self.options.history, 1)
    }

    /// The threads that are worth starting for about as much work as so many simulations.
    fn threads_for(&self, simulations: usize) -> usize {
        let cost = if self.options.tactics { 3 } else { 1 };
        self.options.threads.min(cost * simulations / SIMULATIONS_PER_THREAD)
    }

    fn write_each<T>(
        &self,
        array: &mut [T],
        share: usize,
        write: impl Fn(&Search, &mut [T]),
    ) -> Result<(), TrainingError> {
        check_length(array, self.searches.len() * share)?;
        self.searches
            .iter()
            .zip(array.chunks_exact_mut(share))
            .for_each(|(it, row)| write(it, row));
        Ok(())
    }
}

impl fmt::Debug for Mcts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mcts")
            .field("games", &self.searches.len())
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
