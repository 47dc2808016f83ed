//! The built-in network's policy and value, for a batch of positions.

use super::checks::{check_length, check_searchable, check_threads, common_area};
use super::math::{exp, ln, softmax};
use super::tactics::Tactics;
use super::{TrainingError, parallel};
use crate::other_lengths::Windows;
use crate::proven::Forced;
use crate::search::probe::ask_network;
use crate::{EngineError, Game};

/// The logit of a legal move that tactics or distance rule out, which is far below the network's.
const RULED_OUT: f32 = -1e4;
/// How many positions are worth starting a thread for.
const GAMES_PER_THREAD: usize = 8;

/// Writes what the engine makes of each game without searching, in the form that
/// [`Mcts::backup`](crate::Mcts::backup) takes. The games have one size, and five in a row.
///
/// `logits` is `[game][action]`: the logarithms of the policy, with -∞ for illegal moves. `values`
/// is `[game]`: the outcome that the side to move expects, from -1 to 1. As in the engine's search,
/// forced blocks and wins by fours are settled first, and the network judges what they leave open.
///
/// ```
/// use gomoku_core::{Game, Rule, evaluate_many};
///
/// let games = [Game::new(), Game::from_moves("h8 a1 i8 a3 j8 a5", 15, Rule::Freestyle)?];
/// let (mut logits, mut values) = ([0.0; 2 * 225], [0.0; 2]);
/// evaluate_many(&games, 1, &mut logits, &mut values)?;
/// assert_eq!(values[1], 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn evaluate_many(
    games: &[Game],
    threads: usize,
    logits: &mut [f32],
    values: &mut [f32],
) -> Result<(), TrainingError> {
    let area = common_area(games)?;
    check_threads(threads)?;
    check_searchable(games)?;
    if let Some(game) = games.iter().position(|game| game.connect() != Game::DEFAULT_CONNECT) {
        let error = EngineError::Connect(games[game].connect());
        return Err(TrainingError::Search { game, error });
    }
    check_length(logits, games.len() * area)?;
    check_length(values, games.len())?;
    let jobs = games.iter().zip(logits.chunks_exact_mut(area)).zip(values);
    parallel::for_each(
        jobs,
        threads.min(games.len() / GAMES_PER_THREAD),
        |((game, row), value)| {
            *value = evaluate(game, row);
            row.iter_mut().for_each(|p| *p = if *p > 0.0 { ln(*p) } else { f32::NEG_INFINITY });
        },
    );
    Ok(())
}

/// Writes the engine's policy before any search: the network's or, at other line lengths, the
/// moves' appeal. The game has a legal point.
pub(super) fn write_prior(game: &Game, policy: &mut [f32]) {
    if game.connect() == Game::DEFAULT_CONNECT {
        evaluate(game, policy);
    } else {
        let position = Windows::new(game);
        // The fourth power, so that the many quiet moves do not outweigh the few good ones.
        let logit = |point| 4.0 * ln(1.0 + position.appeal(point) as f32);
        policy.fill(f32::NEG_INFINITY);
        game.legal_moves().for_each(|point| policy[point.index(game.size())] = logit(point));
        softmax(policy);
    }
}

/// Writes the policy and gives the value.
fn evaluate(game: &Game, policy: &mut [f32]) -> f32 {
    let (size, mut tactics) = (game.size(), Tactics::new(game));
    policy.fill(f32::NEG_INFINITY);
    game.legal_moves().for_each(|point| policy[point.index(size)] = RULED_OUT);
    let value = if let Some(forced) = tactics.forced() {
        policy[game.legal_or_any(forced.point()).index(size)] = 0.0;
        value_after_blocks(game.clone(), tactics)
    } else {
        let logit = ask_network(game, |point, logit| {
            if game.is_legal(point) && tactics.refutation(point).is_none() {
                policy[point.index(size)] = logit;
            }
        });
        let is_lost = game.legal_moves().all(|point| tactics.refutation(point).is_some());
        if is_lost { -1.0 } else { expected_outcome(logit) }
    };
    softmax(policy);
    value
}

/// The network has never seen a position with a four, so it judges the first one without.
fn value_after_blocks(mut game: Game, mut tactics: Tactics) -> f32 {
    let mut sign = 1.0;
    while !game.is_over() {
        match tactics.forced() {
            Some(Forced::Win { .. }) => return sign,
            Some(Forced::Block { point }) if game.play(point).is_ok() => tactics.play(Some(point)),
            Some(_) => return -sign,
            None => return sign * expected_outcome(ask_network(&game, |_, _| ())),
        }
        sign = -sign;
    }
    0.0
}

fn expected_outcome(logit: f32) -> f32 {
    2.0 / (1.0 + exp(-logit)) - 1.0
}
