//! Many games that advance together, one move each a step.

use alloc::{vec, vec::Vec};
use core::mem;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::checks::{area, check_count, check_history, check_length};
use super::{Flag, TrainingError};
use crate::{Game, Point};

/// Many games that advance together, with the caller playing both sides.
///
/// An action is a point's flat index. A game that a step ends starts again at once, and its end
/// stays readable until the next step. There is no action for a pass: where Renju leaves Black only
/// forbidden points, Black passes by itself and White is to move again.
///
/// ```
/// use gomoku_core::{Game, VectorEnv};
///
/// let mut env = VectorEnv::new(8, Game::new(), 1)?;
/// let mut actions = [0u16; 8];
/// let mut planes = vec![0f32; 8 * Game::PLANES * 225];
/// let mut rewards = [0f32; 8];
/// for _ in 0..100 {
///     env.write_planes(&mut planes)?;
///     env.write_random_actions(&mut actions)?;
///     env.step(&actions)?;
///     env.write_rewards(&mut rewards)?;
/// }
/// # Ok::<(), gomoku_core::TrainingError>(())
/// ```
#[derive(Clone, Debug)]
pub struct VectorEnv {
    start: Game,
    /// Each has a legal point.
    games: Vec<Game>,
    /// The games that the latest step ended.
    finished: Vec<Option<Game>>,
    /// The latest actions, kept between checking them all and playing the first.
    checked: Vec<Point>,
    random: Xoshiro256PlusPlus,
    history: usize,
}

impl VectorEnv {
    /// The most games in one environment or batch: 1,048,576.
    pub const MAX_GAMES: usize = super::error::MAX_GAMES;

    /// `count` games that start, and start again, as `start`. The `seed` is for random actions.
    pub fn new(count: usize, mut start: Game, seed: u64) -> Result<VectorEnv, TrainingError> {
        check_count(count)?;
        pass_if_stuck(&mut start);
        if start.is_over() {
            return Err(TrainingError::StartIsOver);
        }
        Ok(VectorEnv {
            games: vec![start.clone(); count],
            finished: vec![None; count],
            checked: Vec::with_capacity(count),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            history: 0,
            start,
        })
    }

    /// The position that every game starts from.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The games as they stand. None is over.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The game in this place as it ended, if the latest step ended it.
    pub fn finished_game(&self, game: usize) -> Option<&Game> {
        self.finished.get(game)?.as_ref()
    }

    /// Starts every game again.
    pub fn reset(&mut self) {
        self.games.fill(self.start.clone());
        self.finished.fill(None);
    }

    /// Starts the random actions again from `seed`.
    pub fn set_seed(&mut self, seed: u64) {
        self.random = Xoshiro256PlusPlus::seed_from_u64(seed);
    }

    /// Adds [a plane for each](Game::write_planes_with_history) of so many latest moves.
    pub fn set_history(&mut self, history: usize) -> Result<(), TrainingError> {
        check_history(history).map(|()| self.history = history)
    }

    /// The number of planes of a game.
    pub fn planes(&self) -> usize {
        Game::PLANES + self.history
    }

    /// Plays one action in each game. If any is illegal, the error names it and no game advances.
    pub fn step<A: Copy + TryInto<i128>>(&mut self, actions: &[A]) -> Result<(), TrainingError> {
        check_length(actions, self.games.len())?;
        self.checked.clear();
        for (game, (position, &action)) in self.games.iter().zip(actions).enumerate() {
            self.checked.push(checked_point(game, position, action)?);
        }
        for (game, position) in self.games.iter_mut().enumerate() {
            let played = position.play(self.checked[game]);
            played.map_err(|error| TrainingError::Move { game, error })?;
            pass_if_stuck(position);
            self.finished[game] =
                position.is_over().then(|| mem::replace(position, self.start.clone()));
        }
        Ok(())
    }

    /// Writes a legal action for each game, all being equally likely.
    pub fn write_random_actions<A: From<u16>>(
        &mut self,
        actions: &mut [A],
    ) -> Result<(), TrainingError> {
        check_length(actions, self.games.len())?;
        for (game, action) in self.games.iter().zip(actions) {
            let size = game.size();
            let point = loop {
                let [x, y] = [(); 2].map(|()| self.random.random_range(0..size));
                if game.is_legal(Point::new(x, y)) {
                    break Point::new(x, y);
                }
            };
            *action = A::from(point.index(size) as u16);
        }
        Ok(())
    }

    /// Writes each game's [planes](Game::write_planes), as `[game][plane][y][x]`.
    pub fn write_planes<T: Flag>(&self, planes: &mut [T]) -> Result<(), TrainingError> {
        self.write_each(planes, self.planes(), |at, part| self.observe(&self.games[at], part))
    }

    /// As [`VectorEnv::write_planes`], but a game that the latest step ended is shown as it ended.
    pub fn write_final_planes<T: Flag>(&self, planes: &mut [T]) -> Result<(), TrainingError> {
        self.write_each(planes, self.planes(), |at, part| {
            self.observe(self.finished_game(at).unwrap_or(&self.games[at]), part)
        })
    }

    /// Writes each game's [mask](Game::write_legal_mask), as `[game][action]`.
    pub fn write_legal_masks<T: Flag>(&self, masks: &mut [T]) -> Result<(), TrainingError> {
        self.write_each(masks, 1, |at, part| self.games[at].write_legal_mask(part))
    }

    /// Writes what the latest step earned the side that made it: 1 if it won, else 0.
    pub fn write_rewards(&self, rewards: &mut [f32]) -> Result<(), TrainingError> {
        check_length(rewards, self.games.len())?;
        for (reward, end) in rewards.iter_mut().zip(&self.finished) {
            *reward = f32::from(end.as_ref().is_some_and(|end| end.winner().is_some()));
        }
        Ok(())
    }

    /// Writes whether the latest step ended each game.
    pub fn write_dones<T: Flag>(&self, dones: &mut [T]) -> Result<(), TrainingError> {
        check_length(dones, self.games.len())?;
        for (done, end) in dones.iter_mut().zip(&self.finished) {
            *done = T::from(end.is_some());
        }
        Ok(())
    }

    fn observe<T: Flag>(&self, game: &Game, planes: &mut [T]) -> Result<(), TrainingError> {
        game.write_planes_with_history(game.to_move(), self.history, planes)
    }

    /// Gives `write` each game's number and its share of `array`, which is `grids` boards long.
    fn write_each<T>(
        &self,
        array: &mut [T],
        grids: usize,
        write: impl Fn(usize, &mut [T]) -> Result<(), TrainingError>,
    ) -> Result<(), TrainingError> {
        let share = grids * area(self.start.size());
        check_length(array, self.games.len() * share)?;
        array.chunks_exact_mut(share).enumerate().try_for_each(|(at, part)| write(at, part))
    }
}

/// The point of an action for the `game`th position, if it is legal there.
#[inline]
pub(super) fn checked_point(
    game: usize,
    position: &Game,
    action: impl TryInto<i128>,
) -> Result<Point, TrainingError> {
    let (action, size) = (action.try_into().unwrap_or(i128::MAX), position.size());
    let point = usize::try_from(action).ok().and_then(|at| Point::from_index(at, size));
    let Some(point) = point else { return Err(TrainingError::Action { game, action, size }) };
    position.check_move(point).map_err(|error| TrainingError::Move { game, error })?;
    Ok(point)
}

/// Passes for a side that has only forbidden points left.
#[inline]
pub(super) fn pass_if_stuck(game: &mut Game) {
    if game.must_pass() {
        let passed = game.pass();
        debug_assert!(passed.is_ok(), "a rule that forbids points allows a pass");
    }
}
