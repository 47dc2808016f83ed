//! A game of the built-in engine against itself, from a balanced opening.

use anyhow::Result;
use gomoku_core::internals::{Turn, Walker};
use gomoku_core::{Engine, Limits};
use rand::{RngExt, seq::IndexedRandom};

use crate::played::{Finding, MOST_MOVES, Played, SLIP, SLIP_TEMPERATURE, random_start, result};
use crate::{Dice, SIZE, shares};

pub fn play(nodes: u64, dice: &mut Dice) -> Result<Played> {
    let mut engine = Engine::builder().seed(dice.random()).memory(1 << 20).build()?;
    let (empty, stones) = random_start(dice);
    let mut game = engine.balanced_opening(SIZE, empty.rule(), stones, Limits::nodes(nodes))?;
    let (mut walker, mut findings) = (Walker::new(&game), Vec::new());
    loop {
        let point = match walker.turn() {
            Turn::Forced(block) => block,
            Turn::Open if game.history().len() < MOST_MOVES => {
                let found = engine.search(&game, Limits::nodes(nodes))?;
                let value = 2.0 * found.evaluation().win_chance() as f32 - 1.0;
                let (policy, slipped) = (vec![(found.best_move(), 1.0)], dice.random_bool(SLIP));
                findings.push((game.history().len(), Finding { value, policy, slipped }));
                if slipped {
                    let moves = shares(walker.opinion().1, SLIP_TEMPERATURE);
                    moves.choose_weighted(dice, |&(_, p)| p)?.0
                } else {
                    found.best_move()
                }
            }
            turn => return Ok(Played::new(&game, findings, result(turn))),
        };
        game.play(point)?;
        walker.play(point);
    }
}
