//! Piskvork's PSQ, and its older REC.

use alloc::{format, string::String, vec::Vec};

use super::error::{Fault, Locate};
use super::read::replay;
use super::{ReadOptions, Record, StatedResult, text};
use crate::{Board, Color, Game, Point};

const REC_SIZE: u8 = 20;
const END_ON_TIME: i32 = 15;
const END_BY_FAILURE: i32 = -2;

/// What a spreadsheet may put around a line.
fn is_padding(c: char) -> bool {
    text::is_blank(c) || matches!(c, '"' | ',' | ';')
}

/// What follows the program's name in a header such as `Piskvorky 20x20, 11:11, 0`.
fn header_fields(line: &str) -> Option<&str> {
    let rest = text::strip_prefix_ignoring_case(line.trim_matches(is_padding), "piskvork")?;
    let rest = rest.trim_start_matches(['y', 'Y']).trim_start();
    let after_width = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    (after_width.len() < rest.len() && after_width.trim_start().starts_with(['x', 'X', '×']))
        .then_some(rest)
}

pub(super) fn is_header(line: &str) -> bool {
    header_fields(line).is_some()
}

/// A line below the header.
enum Line<'a> {
    Move {
        x: i64,
        y: i64,
        time: i64,
    },
    EndCode(i32),
    /// The digit in a line such as `2,Renju`, from Gomocup's judge.
    Verdict(u8),
    Name(&'a str),
    /// Starts like a move, but is none.
    Broken,
}

fn classify(line: &str) -> Line<'_> {
    let bare = line.trim_matches(is_padding);
    let mut fields = bare.split(is_padding).filter(|field| !field.is_empty());
    let [x, y, time, more] = [(); 4].map(|()| fields.next().map(str::parse::<i64>));
    let commas = bare.matches([',', ';']).count();
    match (x, y, time, more) {
        (Some(Ok(x)), Some(Ok(y)), None, _) => Line::Move { x, y, time: 0 },
        (Some(Ok(x)), Some(Ok(y)), Some(Ok(time)), None) => Line::Move { x, y, time },
        // A line cut off after its first number is not an end code.
        (Some(Ok(1..)), None, ..) if line.ends_with(',') && !line.ends_with(",,") => Line::Broken,
        (Some(Ok(code)), None, ..) => i32::try_from(code).map_or(Line::Broken, Line::EndCode),
        (Some(Ok(digit @ 0..=2)), Some(Err(_)), ..) if commas == 1 => Line::Verdict(digit as u8),
        (Some(Ok(_)), ..) | (_, Some(Ok(_)), Some(Ok(_)), _) if commas > 0 => Line::Broken,
        _ => Line::Name(bare),
    }
}

/// Whether the line at `at` starts the numbered moves of a file with no header.
pub(super) fn opens_moves(text: &str, at: usize) -> bool {
    let mut lines = text::lines(text, at).map(|(_, line)| classify(line));
    text[at..].starts_with(|c: char| c.is_ascii_digit() || c == '"')
        && matches!(lines.next(), Some(Line::Move { x: 0..100, y: 0..100, .. }))
        && matches!(lines.next(), None | Some(Line::Move { .. } | Line::EndCode(_) | Line::Broken))
}

/// Reads the game whose header is the next line. Files joined end to end hold several.
pub(super) fn read(text: &str, at: &mut usize, options: &ReadOptions) -> Result<Record, Fault> {
    let mut lines = text::lines(text, *at);
    let (start, header) = lines.next().unwrap_or_default();
    let end = lines.clone().find(|(_, line)| is_header(line)).map_or(text.len(), |(at, _)| at);
    *at = end;

    let mut fields = header_fields(header).unwrap_or_default().split([',', ';', '\t']);
    let size = text::board_size(fields.next().unwrap_or_default().trim_matches(is_padding));
    let second_began = fields.nth(1).is_some_and(|field| field.trim_matches(is_padding) == "1");
    let board = options.board(Some(size.at(start)?), Board::DEFAULT_SIZE).at(start)?;
    let mut body = Body::new(board, options, 1).at(start)?;
    lines.take_while(|&(at, _)| at < end).try_for_each(|(at, line)| body.take(at, line))?;
    Ok(body.finish(if second_began { Color::White } else { Color::Black }))
}

pub(super) fn read_rec(text: &str, options: &ReadOptions) -> Result<Record, Fault> {
    let mut lines = text::lines(text, 0).peekable();
    let mut names = [None; 2];
    while let Some((_, line)) = lines.next_if(|&(at, _)| !opens_moves(text, at)) {
        match classify(line) {
            Line::Name("") => {}
            Line::Name(name) => names = [names[1], Some(name)],
            _ => names = [None; 2],
        }
    }
    let start = lines.peek().map_or(0, |&(at, _)| at);
    let [Some(black), Some(white)] = names else {
        let problem = "moves like 8,8 need a header above them: \
            a line like \"Piskvorky 15x15, 0:0, 0\" (PSQ), or two lines of names (REC)";
        return Err(Fault::malformed(start, problem));
    };
    let mut body = Body::new(options.board(None, REC_SIZE).at(start)?, options, 0).at(start)?;
    lines.try_for_each(|(at, line)| body.take(at, line))?;
    body.names = [black, white].into();
    Ok(body.finish(Color::Black))
}

/// The moves and the lines after them.
struct Body<'a> {
    record: Record,
    /// The number of the first column and row.
    origin: i64,
    /// How many moves at the start took no time.
    instant: usize,
    /// The first line that was not a move.
    trailer: Option<(usize, &'a str)>,
    names: Vec<&'a str>,
    end_code: Option<i32>,
    verdict: Option<u8>,
}

impl<'a> Body<'a> {
    fn new(board: Board, options: &ReadOptions, origin: i64) -> Result<Self, crate::SetupError> {
        let record = Game::from_board(board, options.rule(None), Color::Black)?.into();
        let (trailer, end_code, verdict) = (None, None, None);
        Ok(Body { record, origin, instant: 0, trailer, names: Vec::new(), end_code, verdict })
    }

    fn take(&mut self, at: usize, line: &'a str) -> Result<(), Fault> {
        let game = &mut self.record.game;
        let number = game.history().len() + 1;
        let expected =
            if self.origin == 1 { "x,y,time, counted from 1" } else { "x,y,time, counted from 0" };
        let refuse = |(at, line)| Fault::not_a_move(at, number, line, expected);
        match classify(line) {
            Line::Name("") => return Ok(()),
            Line::Move { x, y, time } if self.trailer.is_none() => {
                let index = |n: i64| u8::try_from(n.checked_sub(self.origin)?).ok();
                let point = match (index(x), index(y)) {
                    (Some(x), Some(y)) => Some(Point::new(x, y)),
                    _ if x == self.origin - 1 && y == x && game.rule().allows_pass() => None,
                    _ if (x, y) == (0, 0) => {
                        let expected = "x,y,time, counted from 1 (0,0 is a pass under renju)";
                        return Err(Fault::not_a_move(at, number, line, expected));
                    }
                    _ => return Err(refuse((at, line))),
                };
                self.record.skipped.times |= time != 0;
                self.instant += usize::from(!self.record.skipped.times);
                return replay(game, point).at(at);
            }
            // The moves go on, so what seemed to end them is a damaged move.
            Line::Move { .. } => return Err(refuse(self.trailer.unwrap_or((at, line)))),
            Line::Broken if self.end_code.is_none() => return Err(refuse((at, line))),
            Line::EndCode(code) => self.end_code = Some(code),
            Line::Verdict(digit) => self.verdict = Some(digit),
            Line::Name(name) if self.end_code.is_none() && self.names.len() < 3 => {
                self.names.push(name);
            }
            Line::Name(_) | Line::Broken => self.record.skipped.details = true,
        }
        self.trailer.get_or_insert((at, line));
        Ok(())
    }

    /// `first` is the colour of the first name, unless the judge wrote the file.
    fn finish(mut self, first: Color) -> Record {
        let first = self.verdict.map_or(Some(first), |digit| self.first_after_opening(digit));
        match (first, &self.names[..]) {
            (Some(Color::Black), &[black, white]) | (Some(Color::White), &[white, black]) => {
                self.record.set_black_name(black);
                self.record.set_white_name(white);
            }
            _ => self.record.skipped.details |= first.is_none() || !self.names.is_empty(),
        }
        self.record.stated_result = self.verdict.zip(first).map(|(digit, first)| {
            let winner = if digit == 1 { first } else { first.opponent() };
            match self.end_code {
                _ if digit == 0 => StatedResult::Draw,
                Some(END_ON_TIME) => StatedResult::WonOnTime(winner),
                Some(END_BY_FAILURE) => StatedResult::WonByForfeit(winner),
                _ => StatedResult::Won(winner),
            }
        });
        self.record
    }

    /// The side that the judge calls 1 and names first: the first to move after the opening.
    ///
    /// Opening stones take no time, but nor do some moves, so the count needs a second witness:
    /// the winner on the board, or else the side to move, which is the one that can have failed.
    fn first_after_opening(&self, digit: u8) -> Option<Color> {
        let game = &self.record.game;
        let by_times = Color::ALL[self.instant % 2];
        let by_winner = |winner: Color| if digit == 1 { winner } else { winner.opponent() };
        match game.winner() {
            _ if digit == 0 || self.instant == 0 => Some(by_times),
            Some(winner) => Some(by_winner(winner)),
            None => (by_winner(game.to_move().opponent()) == by_times).then_some(by_times),
        }
    }
}

/// Both names, if there are two and each would read back as the same name.
pub(super) fn names(record: &Record) -> Option<[&str; 2]> {
    let fits = |name: &&str| {
        !name.contains(char::is_control)
            && !is_header(name)
            && matches!(classify(name), Line::Name(read) if read == *name)
    };
    Some([record.black_name().filter(fits)?, record.white_name().filter(fits)?])
}

/// `game` is the record's, with no setup stones.
pub(super) fn write(record: &Record, game: &Game) -> String {
    let mut text = format!("Piskvorky {0}x{0}, 0:0, 0\r\n", game.size());
    for played in game.history() {
        let (x, y) = played.point().map_or((0, 0), |point| (point.x() + 1, point.y() + 1));
        text += &format!("{x},{y},0\r\n");
    }
    for name in names(record).into_iter().flatten() {
        text.extend([name, "\r\n"]);
    }
    text + "-1\r\n"
}
