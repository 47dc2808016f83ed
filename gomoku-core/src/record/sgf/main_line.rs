//! Gathers the properties of a main line, then plays them.
//!
//! Nothing is played until the end, because the size and the rule may come after the moves.

use alloc::{format, string::String, vec::Vec};

use super::{go, tree::unescape};
use crate::record::error::{Fault, Locate};
use crate::record::read::replay;
use crate::record::rule_name::rule_named;
use crate::record::{ReadOptions, Record, RecordError, Skipped, Unsupported, text};
use crate::{Board, Color, Game, Point, Rule, SetupError};

/// No legal game is this long, even with passes, so later moves need not be kept.
const MOST_MOVES: usize = 1_000;
/// Far more than any position needs, however often its author changed their mind.
const MOST_SETUP: usize = 10_000;
const EXPECTED: &str = "two letters, like hh";

/// A value, and the byte where it stands.
type Value<'a> = (usize, &'a str);

struct Comment {
    /// How many setup stones and moves it comes after.
    after: (usize, usize),
    text: String,
}

impl Comment {
    fn add(&mut self, text: &str) {
        self.text.extend(["\n", text]);
    }
}

#[derive(Default)]
pub(super) struct MainLine<'a> {
    start: usize,
    pub skipped: Skipped,
    /// The first thing that rules the game out. The walk goes on, to find the next game.
    fault: Option<Fault>,
    /// Stones to add, or with no colour to take away.
    setup: Vec<(Option<Color>, Value<'a>)>,
    moves: Vec<(Color, Value<'a>)>,
    comments: Vec<Comment>,
    /// How many setup stones, moves and comments came before this node.
    node: (usize, usize, usize),
    has_grouped_setup: bool,
    kind: Option<u32>,
    has_komi: bool,
    handicap: Option<usize>,
    size: Option<Value<'a>>,
    rule: Option<Rule>,
    first: Option<Color>,
    names: [&'a str; 2],
    result: &'a str,
}

impl<'a> MainLine<'a> {
    pub fn new(start: usize) -> MainLine<'a> {
        MainLine { start, ..MainLine::default() }
    }

    pub fn take(&mut self, at: usize, name: &str, value: &'a str) {
        let bare = value.trim();
        match name {
            "B" | "W" if self.moves.len() == MOST_MOVES => {}
            "B" => self.moves.push((Color::Black, (at, bare))),
            "W" => self.moves.push((Color::White, (at, bare))),
            _ if bare.is_empty() => {}
            "AB" => self.set_up(Some(Color::Black), (at, bare)),
            "AW" => self.set_up(Some(Color::White), (at, bare)),
            "AE" => self.set_up(None, (at, bare)),
            "PL" => {
                let is_white = bare.starts_with(['W', 'w', '2']);
                self.first = Some(if is_white { Color::White } else { Color::Black });
            }
            "C" | "GC" => {
                let (after, text) = ((self.setup.len(), self.moves.len()), unescape(value));
                match self.comments[self.node.2..].last_mut() {
                    Some(last) if last.after == after => last.add(&text),
                    _ => self.comments.push(Comment { after, text }),
                }
            }
            "PB" => self.names[0] = value,
            "PW" => self.names[1] = value,
            "RE" => self.result = bare,
            "RU" => {
                self.rule = rule_named(bare);
                // An opening rule's name says more than the rule that is kept.
                self.skipped.details |= bare.parse::<Rule>().is_err() && bare != "Gomoku";
            }
            "SZ" if self.size.is_some_and(|(_, size)| size != bare) => {
                self.refuse(Fault::malformed(at, "the game has two different sizes (SZ)"));
            }
            "SZ" => self.size = Some((at, bare)),
            "GM" => match bare.parse() {
                Ok(kind @ (1 | 4 | 5)) => self.kind = Some(kind),
                Ok(other) => self.refuse(Fault::new(at, Unsupported::OtherGame(other))),
                Err(_) => self.skipped.details = true,
            },
            "HA" => self.handicap = bare.parse().is_ok_and(|stones: u32| stones > 1).then_some(at),
            "KM" => self.has_komi = bare.contains(|c| matches!(c, '1'..='9')),
            "BL" | "WL" => self.skipped.times = true,
            // These describe the file, not the game.
            "FF" | "CA" | "AP" | "ST" => {}
            _ => self.skipped.details = true,
        }
    }

    fn may_be_go(&self) -> bool {
        self.kind.is_none_or(|kind| kind == 1)
    }

    fn refuse(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    fn set_up(&mut self, color: Option<Color>, value: Value<'a>) {
        // A node's properties have no order, so stones beside the first move come before it.
        if self.node.1 > 0 || self.moves.len() > 1 {
            self.refuse(Fault::new(value.0, Unsupported::MidGameSetup { after: self.moves.len() }));
        } else if self.setup.len() == MOST_SETUP {
            self.refuse(Fault::malformed(value.0, "more setup stones than the limit of 10,000"));
        } else {
            self.setup.push((color, value));
        }
    }

    pub fn end_node(&mut self) {
        let (stones, moves) = (self.setup.len(), self.moves.len());
        self.has_grouped_setup |= stones > self.node.0 + 1;
        // In a node that holds a whole game, a comment stays where it was written.
        if moves <= self.node.1 + 1 {
            for comment in &mut self.comments[self.node.2..] {
                comment.after = (stones, moves);
            }
        }
        // Nodes with nothing but a comment share one, so that there are no more than moves.
        if let [.., earlier, last] = &mut self.comments[..]
            && earlier.after == last.after
        {
            earlier.add(&last.text);
            self.comments.pop();
        }
        self.node = (stones, moves, self.comments.len());
    }

    pub fn finish(mut self, options: &ReadOptions) -> Result<Record, Fault> {
        self.end_node();
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if let Some(at) = self.handicap.filter(|_| self.may_be_go()) {
            return Err(Fault::new(at, Unsupported::GoHandicap));
        }
        let at = self.size.map_or(self.start, |(at, _)| at);
        let size = self.size.map(|(_, size)| text::board_size(size)).transpose().at(at)?;
        let board = options.board(size, Board::DEFAULT_SIZE).at(at)?;
        let rule = options.rule(self.rule);

        let by_setup = self.played_by_setup(&board, rule);
        let is_by_setup = by_setup.is_some();
        let mut record = Record::new(by_setup.map_or_else(|| self.play(board, options), Ok)?);
        record.set_black_name(&unescape(self.names[0]));
        record.set_white_name(&unescape(self.names[1]));
        record.stated_result = self.result.parse().ok();
        for Comment { after: (stones, moves), text } in &self.comments {
            record.add_comment(if is_by_setup { *stones } else { *moves }, text);
        }
        record.skipped = self.skipped;
        record.skipped.details |=
            record.stated_result.is_none() && !matches!(self.result, "" | "?");
        Ok(record)
    }

    /// The game of a program that writes each move as a node with one setup stone.
    fn played_by_setup(&self, board: &Board, rule: Rule) -> Option<Game> {
        if self.setup.len() < 2 || self.has_grouped_setup || !self.moves.is_empty() {
            return None;
        }
        let mut game = Game::with_rule(board.size(), rule).ok()?;
        for &(color, (_, value)) in &self.setup {
            let point = point(value, board.size()).filter(|_| color == Some(game.to_move()))?;
            game.play_allowing_foul(point).ok()?;
        }
        self.first.is_none_or(|first| first == game.to_move()).then_some(game)
    }

    fn play(&self, mut board: Board, options: &ReadOptions) -> Result<Game, Fault> {
        for &(color, value) in &self.setup {
            place(&mut board, color, value)?;
        }
        let size = board.size();
        let moves = self.moves.iter().map(|&(color, (_, value))| (color, point(value, size)));
        let game = self.play_from(board.clone(), options.rule(self.rule));
        // Go editors give komi to Gomoku games too; a five or a rule then shows what they are.
        let is_suspect = game.as_ref().map_or(true, |game| {
            self.has_komi && game.winner().is_none() && self.rule.is_none() && !options.has_rule()
        });
        if is_suspect && self.may_be_go() && go::has_captures(board, moves, self.has_komi) {
            return Err(Fault::new(self.start, Unsupported::GoCaptures));
        }
        game
    }

    fn play_from(&self, board: Board, rule: Rule) -> Result<Game, Fault> {
        let size = board.size();
        let stated = self.moves.first().map(|&(color, _)| color).or(self.first);
        let [black, white] = Color::ALL.map(|color| board.stones(color).count());
        let first = stated.unwrap_or(if black > white { Color::White } else { Color::Black });
        let game = match Game::from_board(board.clone(), rule, first) {
            Err(SetupError::WinnerToMove(_)) if stated.is_none() => {
                Game::from_board(board, rule, first.opponent())
            }
            other => other,
        };
        let mut game = game.at(self.setup.last().map_or(self.start, |&(_, (at, _))| at))?;
        for (number, &(color, (at, value))) in (1..).zip(&self.moves) {
            if color != game.to_move() {
                return Err(Fault::new(at, RecordError::OutOfTurn { number, color }));
            }
            let point = point(value, size);
            // Before FF[4], a pass was tt, the point just beyond the largest board.
            if point.is_none() && !value.is_empty() && !value.eq_ignore_ascii_case("tt") {
                return Err(match letters(value) {
                    Some(_) => Fault::malformed(at, format!("move {number}: {}", off(value, size))),
                    None => Fault::not_a_move(at, number, value, EXPECTED),
                });
            }
            replay(&mut game, point).at(at)?;
        }
        Ok(game)
    }
}

/// Column and row from the top. Capitals would mean a board past 26, so they count as small.
fn letters(value: &str) -> Option<[u8; 2]> {
    let pair: [u8; 2] = value.as_bytes().try_into().ok()?;
    pair.iter().all(u8::is_ascii_alphabetic).then(|| pair.map(|c| c.to_ascii_lowercase() - b'a'))
}

/// The point of the board that `value` names.
fn point(value: &str, size: u8) -> Option<Point> {
    letters(value).filter(|&[x, y]| x < size && y < size).map(|[x, y]| Point::new(x, size - 1 - y))
}

fn off(value: &str, size: u8) -> String {
    format!("[{}] is not a point of the {size}x{size} board", crate::excerpt(value).escape_debug())
}

/// Sets or clears a point, or a rectangle such as `aa:cc`.
fn place(board: &mut Board, color: Option<Color>, (at, value): Value<'_>) -> Result<(), Fault> {
    let size = board.size();
    let (one, other) = value.split_once(':').unwrap_or((value, value));
    let Some((one, other)) = point(one, size).zip(point(other, size)) else {
        return Err(Fault::malformed(at, format!("setup stone {}", off(value, size))));
    };
    for x in one.x().min(other.x())..=one.x().max(other.x()) {
        for y in one.y().min(other.y())..=one.y().max(other.y()) {
            let point = Point::new(x, y);
            match color {
                Some(color) if board.holds(point, color) => {}
                Some(color) => board.place(point, color).at(at)?,
                None => _ = board.remove(point),
            }
        }
    }
    Ok(())
}
