//! One game of the engine against itself, and the samples that many such games give.

use alloc::vec::Vec;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::arrays::observe;
use super::checks::{area, check_history, check_length};
use super::network::write_prior;
use super::vector_env::pass_if_stuck;
use super::{Flag, TrainingError, parallel};
use crate::{Color, Engine, EngineError, Evaluation, Game, Limits, Point};

/// How far from the centre a random opening move may be, in rows and in columns.
const OPENING_REACH: u8 = 3;

/// One game's samples, and their rows in an array.
type Share<'a, T> = (&'a [Sample], &'a mut [T]);

/// The games of [`Batch::self_play`](crate::Batch::self_play) or [`Mcts::play`](crate::Mcts::play),
/// and a sample for each searched move.
#[derive(Clone, Debug)]
pub struct SelfPlay {
    size: u8,
    games: Vec<Game>,
    samples: Vec<Sample>,
    /// A tree search's. The engine's are worked out only if they are asked for.
    policies: Option<Vec<f32>>,
    history: usize,
    /// For working out the engine's policies.
    threads: usize,
}

impl PartialEq for SelfPlay {
    fn eq(&self, other: &SelfPlay) -> bool {
        (&self.games, &self.samples, &self.policies, self.history)
            == (&other.games, &other.samples, &other.policies, other.history)
    }
}

/// A position of self-play, with the move that the search chose and what came of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    game: usize,
    moves_before: usize,
    to_move: Color,
    point: Point,
    evaluation: Evaluation,
    outcome: i8,
}

impl Sample {
    /// [`SelfPlay::new`] adds the game's place and its outcome.
    pub(super) fn new(position: &Game, point: Point, evaluation: Evaluation) -> Sample {
        let (moves_before, to_move) = (position.history().len(), position.to_move());
        Sample { game: 0, moves_before, to_move, point, evaluation, outcome: 0 }
    }

    /// The game's place in [`SelfPlay::games`].
    pub fn game(&self) -> usize {
        self.game
    }

    /// How many moves of that game's history lead to the position.
    pub fn moves_before(&self) -> usize {
        self.moves_before
    }

    /// The side that moved.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The move that it played.
    pub fn point(&self) -> Point {
        self.point
    }

    /// What the search made of the position, from the mover's side.
    pub fn evaluation(&self) -> Evaluation {
        self.evaluation
    }

    /// How the game ended for the mover: 1 for a win, -1 for a loss and 0 for a draw.
    pub fn outcome(&self) -> i8 {
        self.outcome
    }
}

impl Evaluation {
    /// The [winning chance](Evaluation::win_chance) on the scale of [`Sample::outcome`], -1 to 1.
    pub fn expected_outcome(self) -> f32 {
        (2.0 * self.win_chance() - 1.0) as f32
    }
}

impl SelfPlay {
    pub(super) fn new(
        size: u8,
        played: impl Iterator<Item = (Game, Vec<Sample>)>,
        policies: Option<Vec<f32>>,
        history: usize,
        threads: usize,
    ) -> SelfPlay {
        let (mut games, mut samples) = (Vec::new(), Vec::new());
        for (game, its_samples) in played {
            samples.extend(its_samples.into_iter().map(|sample| Sample {
                game: games.len(),
                outcome: game.winner().map_or(0, |won| if won == sample.to_move { 1 } else { -1 }),
                ..sample
            }));
            games.push(game);
        }
        SelfPlay { size, games, samples, policies, history, threads }
    }

    /// The finished games.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The samples, game by game and move by move.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// Adds [a plane for each](Game::write_planes_with_history) of so many latest moves.
    pub fn set_history(&mut self, history: usize) -> Result<(), TrainingError> {
        check_history(history).map(|()| self.history = history)
    }

    /// The number of planes of a sample.
    pub fn planes(&self) -> usize {
        Game::PLANES + self.history
    }

    /// Writes each sample's policy, as `[sample][action]`.
    ///
    /// A tree search gives [its own](crate::Mcts::write_policies). The engine finds only a best
    /// move, which gets half of the weight, or all of it for a proven win. The other half follows
    /// the policy of [its network](crate::evaluate_many) or, at other line lengths, the moves' lines.
    pub fn write_policies(&self, policies: &mut [f32]) -> Result<(), TrainingError> {
        if let Some(own) = &self.policies {
            return check_length(policies, own.len()).map(|()| policies.copy_from_slice(own));
        }
        let shares = self.share_out(policies, 1)?;
        parallel::for_each(shares.into_iter(), self.threads, |(samples, rows)| {
            self.replay(samples, rows, write_prior);
        });
        for (sample, policy) in self.samples.iter().zip(policies.chunks_mut(area(self.size))) {
            let is_win = matches!(sample.evaluation, Evaluation::Win { .. });
            // A hair over half, so that the move leads even where the network is sure of another.
            let weight = if is_win { 1.0 } else { 0.5f32.next_up() };
            policy.iter_mut().for_each(|share| *share *= 1.0 - weight);
            policy[sample.point.index(self.size)] += weight;
        }
        Ok(())
    }

    /// Writes each sample's [board](Game::write_array), as `[sample][y][x]`.
    pub fn write_boards(&self, boards: &mut [i8]) -> Result<(), TrainingError> {
        self.write_each(boards, 1, Game::fill_array)
    }

    /// Writes each sample's [planes](Game::write_planes), as `[sample][plane][y][x]`.
    pub fn write_planes<T: Flag>(&self, planes: &mut [T]) -> Result<(), TrainingError> {
        self.write_each(planes, self.planes(), |position, planes| {
            observe(position.board(), position.to_move(), position.latest_points(), planes);
        })
    }

    /// Writes each sample's [mask](Game::write_legal_mask), as `[sample][action]`.
    pub fn write_legal_masks<T: Flag>(&self, masks: &mut [T]) -> Result<(), TrainingError> {
        self.write_each(masks, 1, Game::fill_legal_mask)
    }

    /// Gives `write` each sample's position and its share of `array`, which is `grids` boards long.
    fn write_each<T>(
        &self,
        array: &mut [T],
        grids: usize,
        write: impl Fn(&Game, &mut [T]),
    ) -> Result<(), TrainingError> {
        for (samples, rows) in self.share_out(array, grids)? {
            self.replay(samples, rows, &write);
        }
        Ok(())
    }

    fn share_out<'a, T>(
        &'a self,
        mut array: &'a mut [T],
        grids: usize,
    ) -> Result<Vec<Share<'a, T>>, TrainingError> {
        let share = grids * area(self.size);
        check_length(array, self.samples.len().saturating_mul(share))?;
        let by_game = self.samples.chunk_by(|one, next| one.game == next.game);
        Ok(by_game.filter_map(|it| Some((it, array.split_off_mut(..it.len() * share)?))).collect())
    }

    /// Gives `write` the position and the row of each of one game's samples.
    fn replay<T>(&self, samples: &[Sample], rows: &mut [T], write: impl Fn(&Game, &mut [T])) {
        let (mut position, share) =
            (self.games[samples[0].game].clone(), rows.len() / samples.len());
        // Backwards, because taking moves back is the way to a game's earlier positions.
        for (sample, row) in samples.iter().zip(rows.chunks_exact_mut(share)).rev() {
            while position.history().len() > sample.moves_before {
                position.undo();
            }
            write(&position, row);
        }
    }
}

/// A game by the engine's seed and its samples, which [`SelfPlay::new`] completes; `None` if stopped.
pub(super) fn play(
    engine: &mut Engine,
    start: &Game,
    random_moves: usize,
    limits: &Limits,
) -> Result<Option<(Game, Vec<Sample>)>, EngineError> {
    let (mut game, mut samples) = (start.clone(), Vec::new());
    open(&mut game, random_moves, engine.seed())?;
    loop {
        pass_if_stuck(&mut game);
        if game.is_over() {
            return Ok(Some((game, samples)));
        }
        let found = engine.search(&game, limits.clone())?;
        if limits.is_stopped() {
            return Ok(None);
        }
        samples.push(Sample::new(&game, found.best_move(), found.evaluation()));
        game.play(found.best_move())?;
    }
}

/// Plays random moves near the centre, for as long as there are any.
fn open(game: &mut Game, moves: usize, seed: u64) -> Result<(), EngineError> {
    let (mut random, center) = (Xoshiro256PlusPlus::seed_from_u64(seed), game.board().center());
    let is_near = |point: &Point| {
        point.x().abs_diff(center.x()).max(point.y().abs_diff(center.y())) <= OPENING_REACH
    };
    for _ in 0..moves {
        let choices: Vec<_> = game.legal_moves().filter(is_near).collect();
        if choices.is_empty() {
            break;
        }
        game.play(choices[random.random_range(0..choices.len() as u32) as usize])?;
    }
    Ok(())
}
