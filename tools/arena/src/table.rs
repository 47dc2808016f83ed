//! Two engines that play one game after another, with the arena as referee.

use anyhow::{Context, Result};
use gomoku_core::{Color, Game};

use crate::{
    brain::Brain,
    played::{Effort, End, Fault, FaultKind, Played},
    settings::{Settings, Waiting},
    system,
};

pub struct Table<'a> {
    settings: &'a Settings,
    waiting: Waiting,
    /// Kept between games, except for one that has just committed a fault.
    brains: [Option<Brain>; 2],
}

impl Table<'_> {
    pub fn new(settings: &Settings, waiting: Waiting) -> Table<'_> {
        Table { settings, waiting, brains: [None, None] }
    }

    /// Plays a game. It is an error, not a fault, if a fresh engine cannot get as far as an empty
    /// board: every other game would end the same way.
    pub fn play(&mut self, number: u32, opening: &Game) -> Result<Played> {
        let mut brains = [self.seat(0, opening)?, self.seat(1, opening)?];
        let black = number as usize % 2;
        let engine_of = |color| if color == Color::Black { black } else { 1 - black };
        let cpu_before = brains.each_ref().map(|brain| system::cpu_time(brain.child()));
        let mut efforts = [Effort::default(), Effort::default()];
        let mut game = opening.clone();
        let end = loop {
            if game.is_over() {
                break game.winner().map_or(End::Drawn, |won| End::Won { engine: engine_of(won) });
            }
            let engine = engine_of(game.to_move());
            if let Err(fault) = take_turn(&mut brains[engine], &mut game, &mut efforts[engine]) {
                break End::Fault { engine, fault };
            }
        };
        for (side, brain) in brains.into_iter().enumerate() {
            let cpu = system::cpu_time(brain.child()).zip(cpu_before[side]);
            efforts[side].cpu_ms =
                cpu.map(|(now, then)| now.saturating_sub(then).as_millis() as u64);
            efforts[side].peak_kib = system::peak_memory_kib(brain.child());
            if !matches!(end, End::Fault { engine, .. } if engine == side) {
                self.brains[side] = Some(brain);
            }
        }
        let (moves, opening) = (game.move_list(), opening.history().len());
        Ok(Played { number, black, moves, opening, end, efforts })
    }

    /// An engine that is ready for a new game. Some exit once a game is over, so one that does not
    /// come back is replaced without blame.
    fn seat(&mut self, side: usize, game: &Game) -> Result<Brain> {
        if let Some(mut brain) = self.brains[side].take()
            && brain.new_game().is_ok()
        {
            return Ok(brain);
        }
        let player = &self.settings.players[side];
        let mut brain = Brain::start(player, game, self.waiting)?;
        brain.new_game().with_context(|| format!("{} did not take its settings", player.name()))?;
        Ok(brain)
    }
}

fn take_turn(brain: &mut Brain, game: &mut Game, effort: &mut Effort) -> Result<(), Fault> {
    let reply = brain.think(game)?;
    effort.microseconds.push(reply.time.as_micros() as u64);
    effort.nodes.push(reply.nodes);
    // A forbidden move is no fault: White wins many Renju games by leaving Black nothing else.
    let played = match reply.point {
        Some(point) => game.play_allowing_foul(point),
        None => game.pass(),
    };
    played.map_err(|error| Fault::new(FaultKind::Illegal, error.to_string()))
}
