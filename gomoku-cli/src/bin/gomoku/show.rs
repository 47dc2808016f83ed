//! `gomoku show`: a game's board and how it stands, as text, JSON or SVG.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use gomoku_core::{Color, Game, Mode, Point, Record, Rule, StatedResult};
use serde::Serialize;

use crate::batch::Batch;
use crate::diagram::{self, Diagram};
use crate::options::Options;
use crate::output::{self, FAINT, STRONG, paint, printable};
use crate::words;

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    batch: Batch,
    /// Number the stones in the order of play
    #[arg(long)]
    numbers: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    size: u8,
    rule: Rule,
    setup: Sides<Vec<Point>>,
    moves: String,
    to_move: Color,
    foul: Option<Point>,
    result: String,
    winning: Vec<Point>,
    forbidden: Vec<Point>,
    points: Option<Points>,
    names: Sides<Option<&'a str>>,
    stated_result: Option<StatedResult>,
}

#[derive(Serialize)]
struct Sides<T> {
    black: T,
    white: T,
}

impl<T> Sides<T> {
    fn new(of: impl Fn(Color) -> T) -> Sides<T> {
        Sides { black: of(Color::Black), white: of(Color::White) }
    }
}

#[derive(Serialize)]
struct Points {
    computer: u32,
    two_players: u32,
}

impl Show {
    pub fn run(self, options: &Options) -> Result<ExitCode> {
        self.batch.answer_each(options, |record| {
            if self.batch.json {
                output::json_line(&Report::new(&record))
            } else {
                Ok(self.describe(&record))
            }
        })
    }

    fn describe(&self, record: &Record) -> String {
        let game = record.game();
        let moves = words::count(game.history().len(), "move");
        let mut lines = vec![paint(FAINT, format!("{}, {moves}", words::rule_and_size(game)))];
        let names = Color::ALL.map(|color| (color, name(record, color)));
        lines.extend(names.iter().filter_map(|&(color, name)| {
            Some(format!("{} {}", diagram::stone(color), printable(name?)))
        }));
        let diagram = Diagram::new(game);
        lines.extend(if self.numbers { diagram.numbered_after(0) } else { diagram }.lines());
        lines.push(paint(STRONG, words::status(game)));
        lines.extend(record.stated_result().map(|result| format!("Stated result: {result}.")));
        lines.extend(Points::new(game).map(|Points { computer, two_players }| {
            format!(
                "Score: {computer} as Black against the computer, {two_players} with two players."
            )
        }));
        lines.extend(words::forbidden(game));
        if !game.history().is_empty() {
            lines.push(format!("Moves: {}", game.move_list()));
        }
        lines.join("\n") + "\n"
    }
}

impl<'a> Report<'a> {
    fn new(record: &'a Record) -> Report<'a> {
        let game = record.game();
        let setup = game.setup();
        Report {
            size: game.size(),
            rule: game.rule(),
            setup: Sides::new(|color| setup.stones(color).collect()),
            moves: game.move_list(),
            to_move: game.to_move(),
            foul: game.foul().map(|(point, _)| point),
            result: game.status().to_string(),
            winning: game.winning_stones(),
            forbidden: game.forbidden_points().into_iter().map(|(point, _)| point).collect(),
            points: Points::new(game),
            names: Sides::new(|color| name(record, color)),
            stated_result: record.stated_result(),
        }
    }
}

impl Points {
    fn new(game: &Game) -> Option<Points> {
        Some(Points {
            computer: game.score(Mode::Computer { person: Color::Black })?,
            two_players: game.score(Mode::TwoPlayers)?,
        })
    }
}

fn name(record: &Record, color: Color) -> Option<&str> {
    if color == Color::Black { record.black_name() } else { record.white_name() }
}
