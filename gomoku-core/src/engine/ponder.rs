//! Thinks on the opponent's time, about the position after the reply that is expected.

use alloc::boxed::Box;

use super::any_search::AnySearch;
use super::pondering::Pondering;
#[cfg(feature = "std")]
use super::pondering::running::Running;
use super::task::Task;
use super::{Engine, EngineError};
use crate::search::{self, Style, Wanted};
use crate::{Game, Limits, Point};

impl Engine {
    /// Thinks on a thread while the opponent, who is to move in `game`, does. It returns at once,
    /// with the reply that it expects.
    ///
    /// Whatever the engine is next asked to do ends the pondering. If that is a search for a move
    /// after the expected reply, it goes on from where the pondering has got to, with all its own
    /// time and nodes. `limits` bound the pondering alone, and [`Limits::none`] will do.
    ///
    /// It does nothing and gives `None` at a level, and where the game is over or would be.
    ///
    /// ```
    /// use gomoku_core::{Engine, Game, Limits};
    ///
    /// let (mut game, mut engine) = (Game::new(), Engine::new());
    /// game.play(engine.best_move(&game, Limits::nodes(5_000))?)?;
    /// engine.ponder(&game, Limits::none())?;
    /// game.play("a1".parse()?)?; // Whatever the opponent plays, whenever.
    /// game.play(engine.best_move(&game, Limits::nodes(5_000))?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "std")]
    pub fn ponder(&mut self, game: &Game, limits: Limits) -> Result<Option<Point>, EngineError> {
        let Some((reply, task)) = self.ponder_task(game, limits)? else { return Ok(None) };
        self.pondering = Pondering::Running(Running::start(task)?);
        Ok(Some(reply))
    }

    /// As [`Engine::ponder`], with no thread: it thinks only inside [`Engine::advance_pondering`].
    pub fn ponder_sliced(
        &mut self,
        game: &Game,
        limits: Limits,
    ) -> Result<Option<Point>, EngineError> {
        let Some((reply, task)) = self.ponder_task(game, limits)? else { return Ok(None) };
        self.pondering = Pondering::Sliced(task);
        Ok(Some(reply))
    }

    /// Gives sliced pondering up to `nodes` more nodes, and says whether it has use for more.
    pub fn advance_pondering(&mut self, nodes: u64) -> bool {
        let Pondering::Sliced(task) = &mut self.pondering else { return false };
        !task.advance(nodes, &mut |_| ())
    }

    /// Frees the processor. What was pondered is kept for the next search.
    pub fn stop_pondering(&mut self) {
        self.pondering = self.pondering.take().map_or(Pondering::Nothing, Pondering::Stopped);
    }

    /// Whether pondering was begun, and has been neither stopped nor ended by another call.
    pub fn is_pondering(&self) -> bool {
        !matches!(self.pondering, Pondering::Nothing | Pondering::Stopped(_))
    }

    /// The search for a move, which is the pondered one if that is of the same position.
    pub(super) fn move_task(&mut self, game: &Game, limits: Limits) -> Result<Task, EngineError> {
        // The wait for the pondering thread is on the clock, which planning starts.
        let plan = self.plan_move(game, limits)?;
        Ok(match self.pondering.take() {
            Some(pondered) => pondered.carry_on(plan),
            None => Task::new(plan),
        })
    }

    fn ponder_task(
        &mut self,
        game: &Game,
        limits: Limits,
    ) -> Result<Option<(Point, Box<Task>)>, EngineError> {
        self.ensure_idle()?;
        self.pondering = Pondering::Nothing;
        let is_open = |game: &Game| !game.is_over() && !game.must_pass();
        // A level is defined by its nodes, so more time must not strengthen it.
        if self.level.is_some() || !is_open(game) {
            return Ok(None);
        }
        let (reply, mut expected) = (self.expected_reply(game), game.clone());
        expected.play(reply)?;
        if !is_open(&expected) {
            return Ok(None);
        }
        Ok(Some((reply, Task::pondering(self.plan_move(&expected, limits)?).into())))
    }

    /// The reply that the last search found or, failing that, the likeliest at a glance.
    fn expected_reply(&self, game: &Game) -> Point {
        let table = self.table.as_ref().filter(|_| super::ensure_five(game).is_ok());
        let remembered = table.and_then(|table| search::remembered_move(game, table));
        remembered.map(Point::from).filter(|&point| game.is_legal(point)).unwrap_or_else(|| {
            let glance = AnySearch::new(game, Wanted::Best(1), Style::EXACT, Engine::MIN_MEMORY);
            glance.variations()[0].line[0].into()
        })
    }
}
