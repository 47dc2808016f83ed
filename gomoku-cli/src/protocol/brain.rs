//! Carries out commands. One that is refused changes nothing.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use gomoku_core::{Color, Engine, EngineError, Game, Point, StopHandle, Swap2Choice};

use super::{
    blocks::Blocks,
    command::{Command, Search, coordinates},
    dialect::Dialect,
    output::Output,
    player::{Options, Player},
    position::Position,
    report::Reporter,
    settings::Settings,
    steps::{Step, Stepper},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Brain {
    player: Player,
    settings: Settings,
    dialect: Dialect,
    /// `None` before `START`.
    position: Option<Position>,
    blocks: Blocks,
    stepper: Stepper,
    /// The stones on the board when the engine last thought.
    last_stones: usize,
    /// Whether the latest command ended with a move of the engine's own game.
    has_moved: bool,
}

/// What the engine is to think about.
enum Task {
    Search(Search),
    Swap2,
    /// With the fifth moves on offer, in the manager's numbers.
    Step(Step, Vec<Point>),
}

impl Brain {
    pub fn new(options: Options) -> Brain {
        Brain {
            player: Player::new(options),
            settings: Settings::default(),
            dialect: Dialect::default(),
            position: None,
            blocks: Blocks::default(),
            stepper: Stepper::default(),
            last_stones: 0,
            has_moved: false,
        }
    }

    /// Answers a command that was given at `asked`, if it has an answer.
    pub fn obey(
        &mut self,
        command: Command,
        asked: Instant,
        stop: StopHandle,
        output: &mut Output<'_>,
    ) -> Result<()> {
        let play = Task::Search(Search::Move);
        let (task, position) = match command {
            Command::Begin => {
                ensure!(self.position()?.is_empty(), "BEGIN needs an empty board");
                (play, self.position()?.clone())
            }
            Command::Turn(place) => {
                let mut position = self.position()?.clone();
                position.play(place, self.settings.rule, self.dialect)?;
                (play, position)
            }
            Command::Board(stones) => (play, Position::for_engine(self.size()?, &stones)?),
            Command::Search(search) => (Task::Search(search), self.position()?.clone()),
            Command::Swap2(points) => {
                let count = points.len();
                ensure!(
                    matches!(count, 0 | 3 | 5),
                    "SWAP2BOARD takes 0, 3 or 5 stones, not {count}"
                );
                (Task::Swap2, Position::of_points(self.size()?, &points)?)
            }
            Command::Step(step @ (Step::Swap2Answer | Step::Swap2Pick), _) => {
                (Task::Step(step, Vec::new()), self.position()?.clone())
            }
            Command::Step(step, mut points) => {
                let stones = if step == Step::Choose { step.stones() } else { points.len() };
                let offers = points.split_off(stones.min(points.len()));
                let position = Position::of_points(self.size()?, &points)?;
                offers.iter().try_for_each(|&offer| position.check_on_board(offer))?;
                (Task::Step(step, offers), position)
            }
            other => return self.obey_at_once(other).map(|answer| output.say(&answer)),
        };
        let thought = self.think(task, position, asked, stop, output);
        self.settings.spend(asked.elapsed());
        thought
    }

    /// Begins to think on the opponent's time, if that has just begun and pondering is on.
    pub fn ponder(&mut self) {
        if !std::mem::take(&mut self.has_moved) || !self.settings.ponders {
            return;
        }
        let Some((position, engine)) = self.position.as_ref().zip(self.player.built()) else {
            return;
        };
        if let Ok(game) = position.game(self.settings.rule, self.dialect) {
            let blocked = self.blocks.everywhere(position);
            let blocked = blocked.map(|numbers| self.dialect.point(numbers, game.size()));
            // Without it, the next move is found all the same.
            _ = engine
                .ponder(&game, self.settings.ponder_limits(game.size()).with_blocked(blocked));
        }
    }

    /// The commands that need no search. The answer of most is empty.
    fn obey_at_once(&mut self, command: Command) -> Result<String> {
        match command {
            Command::Start(size) => return self.start(size),
            Command::Restart => return self.start(self.size()?),
            Command::TakeBack(place) => {
                let mut position = self.position()?.clone();
                position.take_back(place)?;
                self.set_position(position);
                return Ok("OK".into());
            }
            Command::ShowForbidden => {
                return Ok(forbidden(
                    &self.position()?.game(self.settings.rule, Dialect::Gomocup)?,
                ));
            }
            Command::ShowInfo => {
                self.dialect = Dialect::Yixin;
                return Ok(format!(
                    "MESSAGE gomoku {VERSION}\n\
                     MESSAGE INFO MAX_THREAD_NUM {}\n\
                     MESSAGE INFO MAX_HASH_SIZE {}",
                    Engine::MAX_THREADS,
                    (self.settings.largest_table() >> 10).max(1).ilog2()
                ));
            }
            // The GUI logs neither line, but leaves old marks on its board until they come.
            Command::DatabaseQuery if self.dialect == Dialect::Yixin => {
                return Ok("MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE".into());
            }
            Command::About => return Ok(format!("name=\"gomoku\", version=\"{VERSION}\"")),
            Command::Unsupported(what) => return Ok(format!("MESSAGE this engine {what}")),
            Command::Unknown(name) => return Ok(format!("UNKNOWN command {name}")),
            Command::Malformed(error) => return Err(error),
            Command::SetBoard(stones) => {
                self.set_position(Position::in_order(self.size()?, &stones)?);
            }
            Command::Block(how, points) => {
                let position = self.position()?.clone();
                self.blocks.change(how, points, &position)?;
            }
            Command::ClearHash => self.player.forget_positions()?,
            Command::Stop => self.stop_pondering(),
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                if !self.settings.ponders {
                    self.stop_pondering();
                }
            }
            _ => {}
        }
        Ok(String::new())
    }

    fn position(&self) -> Result<&Position> {
        self.position.as_ref().context("there is no board yet: send START first")
    }

    fn size(&self) -> Result<u8> {
        self.position().map(Position::size)
    }

    fn set_position(&mut self, position: Position) {
        self.position = Some(position);
        self.stop_pondering();
    }

    fn stop_pondering(&mut self) {
        if let Some(engine) = self.player.built() {
            engine.stop_pondering();
        }
    }

    fn start(&mut self, size: u8) -> Result<String> {
        self.set_position(Position::empty(size)?);
        // Yixin-Board starts anew before every position, and has a command to clear the table.
        if self.dialect == Dialect::Gomocup {
            self.player.forget_positions()?;
            self.player.draw_seed();
        }
        self.settings.new_game();
        Ok("OK".into())
    }

    /// Reports the settings that cannot be met. Yixin-Board would not ask again, but wait for ever,
    /// so for it the earlier ones hold at once.
    fn set_up(&mut self, output: &mut Output<'_>) -> Result<()> {
        let mut refusals_left = if self.dialect == Dialect::Yixin { 3 } else { 0 };
        loop {
            let complained = self.settings.complain();
            match complained.and_then(|()| self.player.engine(&mut self.settings).map(drop)) {
                Err(error) if refusals_left > 0 => output.refuse(&error),
                done => return done,
            }
            refusals_left -= 1;
        }
    }

    fn think(
        &mut self,
        task: Task,
        mut position: Position,
        asked: Instant,
        stop: StopHandle,
        output: &mut Output<'_>,
    ) -> Result<()> {
        // Setting the engine up is on the clock, so it comes before the time is worked out.
        self.set_up(output)?;
        let (dialect, size) = (self.dialect, position.size());
        let game = position.game(self.settings.rule, dialect)?;
        let stones = game.board().stone_count();
        if dialect == Dialect::Yixin && stones < self.last_stones {
            // Nothing else tells of a new game there.
            self.player.draw_seed();
        }
        let is_move = matches!(task, Task::Search(Search::Move));
        let ends_itself = is_move && self.player.has_level();
        let engine = self.player.engine(&mut self.settings)?;
        let turn = self.settings.turn(size, asked, ends_itself, stop);
        let shown = |numbers: &[Point]| -> Vec<_> {
            numbers.iter().map(|&numbers| dialect.point(numbers, size)).collect()
        };

        let (played, answer) = match task {
            Task::Search(search) => {
                let blocked = shown(&self.blocks.at(&position));
                let reporter = &mut Reporter::new(output, dialect, size);
                match search.run(engine, &game, &turn, &blocked, reporter) {
                    Err(EngineError::MustPass) => (vec![None], None),
                    points => (points?.into_iter().map(Some).collect(), None),
                }
            }
            Task::Swap2 => match engine.swap2(&game, turn.limits())? {
                Swap2Choice::TakeBlack => (Vec::new(), Some("SWAP".into())),
                Swap2Choice::Open(points) => (points.map(Some).into(), None),
                Swap2Choice::PlayWhite(point) => (vec![Some(point)], None),
                Swap2Choice::AddTwo(points) => (points.map(Some).into(), None),
            },
            Task::Step(step, offers) => {
                let given = (&game, &shown(&offers)[..]);
                let answer = self.stepper.take(step, engine, given, turn.limits(), dialect)?;
                let placed = answer.game.history()[stones..].iter().map(|played| played.point());
                (placed.collect(), Some(answer.lines.join("\n")))
            }
        };
        let played = played.into_iter().map(|place| place.map(|at| dialect.numbers(at, size)));
        played.clone().try_for_each(|place| position.add(place))?;
        output
            .say(&answer.unwrap_or_else(|| played.map(coordinates).collect::<Vec<_>>().join(" ")));
        (self.position, self.last_stones, self.has_moved) = (Some(position), stones, is_move);
        Ok(())
    }
}

/// The answer to `YXSHOWFORBID`, which is empty while White is to move. The game is as numbered.
fn forbidden(game: &Game) -> String {
    let points = game.forbidden_points().into_iter().filter(|_| game.to_move() == Color::Black);
    let digits: String = points.map(|(at, _)| format!("{:02}{:02}", at.x(), at.y())).collect();
    format!("FORBID {digits}.")
}
