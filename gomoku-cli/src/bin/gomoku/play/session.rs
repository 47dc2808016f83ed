//! A sitting at the board: the game, the computer, and what each command does to them.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gomoku_core::{
    Color, Engine, Format, Game, Limits, Opening, OpeningAction, OpeningTurn, Point, Record, Rule,
    StopHandle,
};

use super::opening;
use super::players::Players;
use super::saves::Saves;
use crate::diagram::{self, Diagram};
use crate::options::{Options, fresh_seed};
use crate::output::{GOOD, STRONG, paint};
use crate::words;

const NOTHING_TO_UNDO: &str = "there is no move to take back";
/// What a hint in an opening may take, unless the flags give a limit.
const HINT_NODES: u64 = 200_000;

pub struct Session<'a> {
    options: &'a Options,
    game: Game,
    /// How the game began, if under an opening rule. Until it is finished, it has the same stones.
    opening: Option<Opening>,
    players: Players,
    engine: Engine,
    hint: Option<Point>,
    saves: Saves,
}

impl<'a> Session<'a> {
    pub fn new(
        options: &'a Options,
        saves: Saves,
        opening: Option<Opening>,
        players: Players,
    ) -> Result<Session<'a>> {
        let (game, engine) = (saves.loaded().clone(), options.engine()?);
        let mut session = Session { options, game, opening, players, engine, hint: None, saves };
        session.draw_seed();
        Ok(session)
    }

    fn draw_seed(&mut self) {
        self.engine.set_seed(self.options.seed.unwrap_or_else(fresh_seed));
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What has been done under an opening rule.
    pub fn actions(&self) -> &[OpeningAction] {
        self.opening.as_ref().map_or(&[], Opening::actions)
    }

    fn unfinished_opening(&self) -> Option<&Opening> {
        self.opening.as_ref().filter(|opening| !opening.is_finished())
    }

    fn turn(&self) -> Option<OpeningTurn> {
        self.opening.as_ref()?.turn()
    }

    /// The colour of whoever is to move or, in an opening, to act.
    pub fn to_act(&self) -> Option<Color> {
        let to_move = (!self.game.is_over()).then(|| self.game.to_move());
        self.turn().map(OpeningTurn::color).or(to_move)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.to_act().is_some_and(|color| self.players.is_computer(color))
    }

    /// What to type, if a point will not do.
    pub fn how_to_answer(&self) -> Option<&'static str> {
        opening::how_to_answer(self.turn()?)
    }

    /// Takes the computer's turn, and says what the board does not show of it. It gives `None` if
    /// the player has left: a hurried move should not stand when the game is resumed.
    pub fn computer_turn(&mut self, stop: StopHandle) -> Result<Option<String>> {
        // The seed and the position alone decide the move, also after an undo or a resumed game.
        self.engine.clear()?;
        self.engine.set_level(self.players.level());
        let limits = self.options.limits_or(Limits::none()).with_stop(stop.clone());
        let Some(opening) = self.unfinished_opening().cloned() else {
            let point = self.engine.move_or_pass(&self.game, limits)?;
            return (!stop.is_stopped())
                .then(|| self.play(point).map(|()| String::new()))
                .transpose();
        };
        let actions = self.engine.opening_turn(&opening, limits)?;
        if stop.is_stopped() {
            return Ok(None);
        }
        actions.iter().try_for_each(|&action| self.act(action))?;
        let mut said = format!("The computer {}.", opening::deeds(&actions));
        if let (true, Players::Computer { person, .. }) =
            (actions.contains(&OpeningAction::Swap), self.players)
        {
            said += &format!(" You now have {}.", words::side(person));
        }
        Ok(Some(said))
    }

    /// Plays a stone, or passes. In an opening the point is placed on, offered or chosen.
    pub fn play(&mut self, point: Option<Point>) -> Result<()> {
        if let Some(turn) = self.turn() {
            return self.act(opening::action_at(turn, point)?);
        }
        self.game.play_or_pass(point)?;
        self.hint = None;
        Ok(())
    }

    pub fn act(&mut self, action: OpeningAction) -> Result<()> {
        let no_rule = || format!("{action} is a step of an opening rule, and this game has none");
        let opening = self.opening.as_mut().with_context(no_rule)?;
        opening.act(action)?;
        if action == OpeningAction::Swap {
            self.players = self.players.swapped();
        }
        (self.game, self.hint) = (opening.game().clone(), None);
        Ok(())
    }

    /// Takes back a person's latest move or step, with the computer's answer to it.
    pub fn undo(&mut self) -> Result<String> {
        let mut game = self.game.clone();
        let undone = game.undo_with_reply(self.players.mode());
        let is_in_opening = |opening: &&Opening| {
            undone.is_empty()
                || game.history().len() < opening.game().history().len()
                || !opening.is_finished()
        };
        if let Some(opening) = self.opening.as_ref().filter(is_in_opening) {
            return self.undo_step(opening.clone());
        }
        ensure!(!undone.is_empty(), NOTHING_TO_UNDO);
        (self.game, self.hint) = (game, None);
        Ok(format!("Took back {}.", words::spaced(&undone)))
    }

    fn undo_step(&mut self, mut opening: Opening) -> Result<String> {
        let later = self.game.history()[opening.game().history().len()..].iter();
        let mut undone: Vec<_> =
            later.filter_map(|it| it.point().map(OpeningAction::Place)).collect();
        let mut players = self.players;
        loop {
            undone.insert(0, opening.undo().context(NOTHING_TO_UNDO)?);
            if undone[0] == OpeningAction::Swap {
                players = players.swapped();
            }
            if opening.turn().is_some_and(|turn| !players.is_computer(turn.color())) {
                break;
            }
        }
        (self.game, self.players, self.hint) = (opening.game().clone(), players, None);
        self.opening = Some(opening);
        Ok(format!("Took back {}.", opening::listed(&undone)))
    }

    pub fn hint(&mut self, stop: StopHandle) -> Result<String> {
        if let Some(opening) = self.unfinished_opening().cloned() {
            let limits = self.options.limits_or(Limits::nodes(HINT_NODES)).with_stop(stop);
            self.engine.set_level(None);
            let actions = self.engine.opening_turn(&opening, limits)?;
            self.hint = actions[0].point();
            return Ok(format!("Hint: {}.", paint(GOOD, opening::listed(&actions))));
        }
        let limits = self.options.limits_or(Limits::none()).with_stop(stop);
        let hint = self.engine.hint(&self.game, limits)?;
        self.hint = Some(hint.point());
        Ok(format!("Hint: {} {}.", paint(GOOD, hint.point()), hint.reason()))
    }

    pub fn restart(&mut self) -> Result<String> {
        let said = self.how_to_resume().unwrap_or_default();
        self.draw_seed();
        while let Some(action) = self.opening.as_mut().and_then(Opening::undo) {
            if action == OpeningAction::Swap {
                self.players = self.players.swapped();
            }
        }
        self.game = Game::with_connect(self.game.size(), self.game.rule(), self.game.connect())?;
        (self.hint, self.saves) = (None, Saves::new(self.game.clone().into(), None));
        Ok(said)
    }

    pub fn save(&mut self, file: Option<PathBuf>, replace: bool) -> Result<String> {
        let mut record = self.saves.played_on(&self.game, self.players)?;
        if let Some(opening) = &self.opening {
            record.set_opening(opening)?;
        }
        self.saves.save(&record, file, replace)
    }

    /// The command that takes up an unfinished game again, so that leaving loses nothing.
    pub fn how_to_resume(&self) -> Option<String> {
        let game = &self.game;
        if game.is_over() || game.history().is_empty() {
            return None;
        }
        let moves = if game.setup().stone_count() == 0 {
            game.move_list()
        } else {
            let sgf = Record::new(game.clone()).write(Format::Sgf).ok()?;
            format!("\"{}\"", sgf.replace('\n', ""))
        };
        let players = match self.players {
            Players::Computer { person, level } => format!("--color {person} --level {level}"),
            Players::Two { .. } => "--two-players".to_owned(),
        };
        let (rule, size) = (game.rule(), game.size());
        let command = format!("gomoku play {moves} {players} --rule {rule} --size {size}")
            + &self.opening.as_ref().map(opening::flags).unwrap_or_default();
        Some(match game.connect() {
            Game::DEFAULT_CONNECT => format!("To resume: {command}"),
            connect => format!("To resume: {command} --connect {connect}"),
        })
    }

    pub fn diagram(&self) -> Diagram<'_> {
        let offers = self.unfinished_opening().map_or(&[][..], Opening::offers);
        let labels = offers.iter().map(|&point| (point, '5'));
        Diagram::new(&self.game).labelled(self.hint.map(|it| (it, '*')).into_iter().chain(labels))
    }

    /// The rules and size, the opening's name, and the seed that would repeat this game.
    pub fn title(&self) -> String {
        let mut parts = vec![words::rule_and_size(&self.game)];
        parts.extend(self.opening.as_ref().map(|opening| opening.opening_rule().title().into()));
        let name = self.game.renju_opening().filter(|_| self.game.rule() == Rule::Renju);
        parts.extend(name.map(|name| name.to_string()));
        parts.extend(self.players.level().map(|_| format!("seed {}", self.engine.seed())));
        format!("Gomoku: {}", parts.join(", "))
    }

    /// A side's stone and who plays it.
    pub fn player(&self, color: Color) -> String {
        format!("{} {}", diagram::stone(color), self.players.name(color))
    }

    /// The last move, then whose turn it is or the result and the score.
    pub fn status(&self) -> String {
        if let Some(turn) = self.turn() {
            return paint(STRONG, format!("{} to {}.", words::side(turn.color()), turn.task()));
        }
        let game = &self.game;
        // The stones of an opening are not always placed by the player of their colour.
        let is_ordinary = self.opening.as_ref().is_none_or(|opening| opening.game() != game);
        let last = game.last_move().filter(|_| is_ordinary).map(|last| {
            let by_computer = self.players.is_computer(last.color());
            let who = if by_computer { "The computer" } else { words::side(last.color()) };
            last.point().map_or(format!("{who} passed. "), |at| format!("{who} played {at}. "))
        });
        let now = match game.score(self.players.mode()) {
            None => words::status(game),
            Some(score) => {
                let verdict = match (self.players, game.winner()) {
                    (Players::Two { .. }, _) | (_, None) => "",
                    (_, Some(winner)) if self.players.is_computer(winner) => " You lose.",
                    (_, Some(_)) => " You win!",
                };
                format!("{}{verdict} Score: {score}.", words::status(game))
            }
        };
        last.unwrap_or_default() + &paint(STRONG, now)
    }
}
