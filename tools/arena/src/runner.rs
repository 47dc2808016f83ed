//! Runs a match: hands pairs of games to parallel tables and collects what they play.

use std::{
    collections::HashSet,
    sync::{
        atomic::{AtomicBool, AtomicU32, Ordering},
        mpsc::{self, Sender},
    },
    thread,
};

use anyhow::{Result, ensure};
use gomoku_arena::Sprt;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    journal::Journal,
    openings::Openings,
    played::{End, FaultKind, Played},
    report::Standing,
    settings::{Settings, Waiting},
    table::Table,
};

pub struct Runner {
    pub settings: Settings,
    pub openings: Openings,
    pub waiting: Waiting,
    pub pairs: u32,
    pub parallel: u16,
    pub sprt: Option<Sprt>,
}

/// The work that the tables share.
struct Queue {
    saved: HashSet<u32>,
    next_pair: AtomicU32,
    closed: AtomicBool,
}

impl Runner {
    /// Plays the games that `games` lacks, adding each to it and to the journal.
    pub fn run(&self, games: &mut Vec<Played>, mut journal: Option<Journal>) -> Result<()> {
        let mut standing = Standing::of(games, self.sprt);
        let queue = Queue {
            saved: games.iter().map(|game| game.number).collect(),
            next_pair: AtomicU32::new(0),
            closed: AtomicBool::new(standing.verdict().is_some()),
        };
        let style = ProgressStyle::with_template("{bar:20} {pos}/{len} {eta} {wide_msg}")?;
        let bar = ProgressBar::new(2 * u64::from(self.pairs)).with_style(style);
        bar.set_position(games.len() as u64);
        bar.reset_eta();
        let outcome = thread::scope(|scope| {
            // Leaving early drops the receiver, which stops each table after its current game.
            let (sender, receiver) = mpsc::channel();
            for _ in 0..self.parallel {
                let (sender, queue) = (sender.clone(), &queue);
                thread::Builder::new().spawn_scoped(scope, move || {
                    if let Err(error) = self.serve(queue, &sender) {
                        let _ = sender.send(Err(error));
                    }
                })?;
            }
            drop(sender);
            for game in receiver {
                let game = game?;
                self.expect_limits(&game)?;
                if let Some(journal) = &mut journal {
                    journal.add(&game)?;
                }
                standing.add(&game);
                games.push(game);
                queue.closed.store(standing.verdict().is_some(), Ordering::Relaxed);
                bar.set_message(standing.to_string());
                bar.inc(1);
            }
            Ok(())
        });
        bar.finish_and_clear();
        outcome
    }

    /// An engine that hangs for want of a limit would do so in every game.
    fn expect_limits(&self, game: &Played) -> Result<()> {
        if let End::Fault { engine, fault } = &game.end {
            let player = &self.settings.players[*engine];
            let is_limited = player.ms.is_some() || player.nodes.is_some();
            ensure!(
                is_limited || fault.kind != FaultKind::Hang,
                "{} did not answer, and has no limit: give --ms or --nodes",
                player.name()
            );
        }
        Ok(())
    }

    fn serve(&self, queue: &Queue, results: &Sender<Result<Played>>) -> Result<()> {
        let mut table = Table::new(&self.settings, self.waiting);
        loop {
            let pair = queue.next_pair.fetch_add(1, Ordering::Relaxed);
            if pair >= self.pairs {
                return Ok(());
            }
            let mut numbers = vec![2 * pair, 2 * pair + 1];
            numbers.retain(|number| !queue.saved.contains(number));
            if numbers.is_empty() {
                continue;
            }
            let opening = self.openings.get(pair)?;
            for number in numbers {
                if queue.closed.load(Ordering::Relaxed)
                    || results.send(Ok(table.play(number, &opening)?)).is_err()
                {
                    return Ok(());
                }
            }
        }
    }
}
