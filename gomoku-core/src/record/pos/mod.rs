//! Move lists such as `h8i9j10`, as programs write them and as people type them.

mod header;
mod token;

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};

use self::header::Header;
use self::token::Token;
use super::error::{Fault, Locate};
use super::read::{in_list, replay};
use super::{ReadOptions, Record, RecordError, StatedResult, result, text};
use crate::{Game, Rule};

const EXPECTED: &str = "a column letter and a row number, like h8";

impl Game {
    /// The game that a move list plays from an empty board. A forbidden move ends it.
    ///
    /// The list may be `h8i9j10`, or have either case, separators, move numbers and a result.
    ///
    /// ```
    /// use gomoku_core::{Game, Rule};
    ///
    /// let game = Game::from_moves("1. H8 I9  2. J10", 15, Rule::Renju)?;
    /// assert_eq!(game.move_list(), "h8i9j10");
    /// # Ok::<(), gomoku_core::RecordError>(())
    /// ```
    pub fn from_moves(moves: &str, size: u8, rule: Rule) -> Result<Game, RecordError> {
        if moves.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = text::unify_line_ends(moves.into());
        let record = read(&text, &ReadOptions::new().with_size(size).with_rule(rule));
        record.map(Record::into_game).map_err(|fault| in_list(&text, fault))
    }

    /// The moves as a list such as `h8i9j10`, without the setup stones. A pass is `pass`.
    pub fn move_list(&self) -> String {
        self.history().iter().map(ToString::to_string).collect()
    }
}

/// Where the first game starts, if the text has a game on each of several lines.
pub(super) fn first_of_several(text: &str) -> Option<usize> {
    let start = Header::read(text).end;
    let mut lists = text::lines(text, start).filter(|(_, line)| !is_remark(line));
    let is_several = lists.clone().nth(1).is_some();
    (is_several && lists.all(|(_, line)| token::is_unseparated(line))).then_some(start)
}

/// The record that each game of a file of several starts from.
pub(super) fn blank(text: &str, options: &ReadOptions) -> Result<Record, RecordError> {
    Header::read(text).start(options).map_err(|fault| in_list(text, fault))
}

/// Reads the game on the next line, which [`first_of_several`] has vouched for.
pub(super) fn read_line(
    text: &str,
    at: &mut usize,
    blank: &Record,
) -> Option<Result<Record, Fault>> {
    let (start, line) = text::lines(text, *at).find(|(_, line)| !is_remark(line))?;
    *at = start + line.len();
    let mut list = List::new(Record { skipped: blank.skipped, ..blank.game.clone().into() });
    Some(list.take_line(start, line).map(|()| list.record))
}

/// Reads the whole text as one game.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Record, Fault> {
    let header = Header::read(text);
    let mut list = List::new(header.start(options)?);
    // Titles alone are no game, but a lone dash is a game with no moves.
    let is_all_title =
        header.end == text.len() && !header.has_tags && text.trim_matches(text::is_blank) != "-";
    if let Some(at) = header.title.filter(|_| is_all_title) {
        let line = text[at..].lines().next().unwrap_or_default();
        return Err(Fault::not_a_move(at, 1, line, EXPECTED));
    }
    for (at, line) in text::lines(text, header.end) {
        list.take_line(at, line)?;
    }
    match list.comment {
        Some((at, _)) => Err(Fault::malformed(at, "a comment opens with { but never closes")),
        None => Ok(list.record),
    }
}

fn is_remark(line: &str) -> bool {
    let is_number = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    line.starts_with("//") || line.strip_prefix('#').is_some_and(|rest| !is_number(rest))
}

/// Chinese and Japanese keyboards type a wide twin of each ASCII character.
fn fold_width(line: &str) -> Cow<'_, str> {
    let narrow = |c| matches!(c, '！'..='～').then(|| char::from((c as u32 - 0xFEE0) as u8));
    if line.is_ascii() {
        return line.into();
    }
    line.chars().map(|c| narrow(c).unwrap_or(c)).collect()
}

/// A list that is being read.
struct List {
    record: Record,
    /// Swap marks take up move numbers in some programs and not in others.
    has_swaps: bool,
    has_ended: bool,
    /// A comment that is still open, and where it started.
    comment: Option<(usize, String)>,
}

impl List {
    fn new(record: Record) -> List {
        List { record, has_swaps: false, has_ended: false, comment: None }
    }

    fn take_line(&mut self, at: usize, mut line: &str) -> Result<(), Fault> {
        if self.comment.is_none() && is_remark(line) {
            return Ok(());
        }
        loop {
            if let Some((_, comment)) = &mut self.comment {
                let Some((end, rest)) = line.split_once('}') else {
                    comment.extend([line, "\n"]);
                    return Ok(());
                };
                comment.push_str(end);
                self.record.add_comment(self.record.game.history().len(), comment.trim());
                (self.comment, line) = (None, rest);
            }
            let Some((moves, rest)) = line.split_once('{') else {
                return self.take_moves(at, &fold_width(line));
            };
            self.take_moves(at, &fold_width(moves))?;
            (self.comment, line) = (Some((at, String::new())), rest);
        }
    }

    fn take_moves(&mut self, at: usize, mut rest: &str) -> Result<(), Fault> {
        if self.has_ended {
            let problem = "more moves follow the result: a text file is one game, \
                unless each line is a list without separators, like h8i9";
            let is_remark = !token::has_moves(rest) || token::is_prose(rest);
            return if is_remark { Ok(()) } else { Err(Fault::malformed(at, problem)) };
        }
        self.has_swaps |= rest.contains("--");
        loop {
            rest = rest.trim_start_matches(token::is_separator);
            let Some((token, after)) = token::split(rest) else { return Ok(()) };
            let played = self.record.game.history().len();
            match token {
                Token::Move(point) => replay(&mut self.record.game, point).at(at)?,
                _ if self.take_result(rest) => return Ok(()),
                Token::Swap => self.has_swaps = true,
                Token::Number(number) if number == played + 1 || number == played / 2 + 1 => {}
                Token::Number(_) if self.has_swaps && after.starts_with('.') => {}
                Token::Number(number) if after.starts_with(". ") => {
                    let next = played + 1;
                    let problem = format!("move {next} is numbered {number}: is a move missing?");
                    return Err(Fault::malformed(at, problem));
                }
                _ => {
                    let word = rest.split(token::is_separator).next().unwrap_or(rest);
                    return Err(Fault::not_a_move(at, played + 1, word, EXPECTED));
                }
            }
            rest = after;
        }
    }

    /// Takes `rest` as the result, if that is all it is.
    fn take_result(&mut self, rest: &str) -> bool {
        if rest.len() > result::LONGEST || token::has_moves(rest) {
            return false;
        }
        let is_trim = |c| token::is_separator(c) || "()".contains(c);
        let bare = rest.trim_matches(is_trim);
        let labelled = ["result", "winner"].iter().find_map(|label| {
            Some(text::strip_prefix_ignoring_case(bare, label)?.trim_start_matches(is_trim))
        });
        let stated = match labelled.unwrap_or(bare).to_ascii_lowercase().as_str() {
            "*" => self.record.stated_result,
            "resign" | "resigns" | "resigned" => {
                Some(StatedResult::WonByResignation(self.record.game.to_move().opponent()))
            }
            // Alone, these are swap marks and a stray digit.
            "black" | "white" | "0" if labelled.is_none() => return false,
            other => match other.parse() {
                Ok(result) => Some(result),
                Err(_) => return false,
            },
        };
        (self.record.stated_result, self.has_ended) = (stated, true);
        true
    }
}
