//! The title and tags above a move list.

use alloc::string::String;

use super::token;
use crate::record::error::{Fault, Locate};
use crate::record::rule_name::rule_named;
use crate::record::{ReadOptions, Record, text};
use crate::{Board, Color, Game, Rule};

/// What the lines above the moves say.
#[derive(Default)]
pub(super) struct Header {
    /// The byte where the moves start, or the text's length.
    pub end: usize,
    /// The first line that is not a tag.
    pub title: Option<usize>,
    size: Option<(usize, String)>,
    rule: Option<Rule>,
    /// Whether a tag shows that this is a record, even if no moves follow.
    pub has_tags: bool,
    notes: Record,
}

impl Header {
    pub fn read(text: &str) -> Header {
        let mut header = Header { end: text.len(), ..Header::default() };
        for (at, line) in text::lines(text, 0) {
            if line.starts_with('[') && tag(line).is_some() {
                let mut rest = line;
                while let Some((key, value, after)) = tag(rest) {
                    header.take(at, key, &value);
                    header.has_tags = true;
                    rest = after.trim_start();
                }
                if token::has_moves(rest) {
                    header.end = at + line.len() - rest.len();
                    break;
                }
            } else if let Some((key, value)) = field(line) {
                header.take(at, key, value);
                header.title.get_or_insert(at);
            } else if let Some(label) = label_length(line) {
                header.end = at + label;
                break;
            } else if is_title(line) {
                header.title.get_or_insert(at);
                header.notes.skipped.details |= line.contains(char::is_alphanumeric);
            } else {
                header.end = at;
                break;
            }
        }
        header
    }

    fn take(&mut self, at: usize, key: &str, value: &str) {
        match key.to_ascii_lowercase().as_str() {
            "black" => self.notes.set_black_name(value),
            "white" => self.notes.set_white_name(value),
            "result" => self.notes.stated_result = value.parse().ok(),
            "size" | "boardsize" | "board size" => self.size = Some((at, value.into())),
            "rule" | "rules" | "variant" => self.rule = rule_named(value),
            // A ruler such as `=====` only looks like a field.
            "" => self.notes.skipped.details |= value.contains(char::is_alphanumeric),
            _ => self.notes.skipped.details = true,
        }
    }

    /// The record before its first move.
    pub fn start(&self, options: &ReadOptions) -> Result<Record, Fault> {
        let (at, size) = match &self.size {
            Some((at, size)) => (*at, Some(text::board_size(size).at(*at)?)),
            None => (self.end, None),
        };
        let board = options.board(size, Board::DEFAULT_SIZE).at(at)?;
        let game = Game::from_board(board, options.rule(self.rule), Color::Black).at(at)?;
        Ok(Record { game, ..self.notes.clone() })
    }
}

fn is_title(line: &str) -> bool {
    let line = super::fold_width(line);
    super::is_remark(&line)
        || !line.starts_with('{')
            && !line.split(':').any(token::starts_with_move)
            && token::is_prose(&line)
}

/// The key and value of the `[Key "value"]` that starts `line`, and what follows it.
fn tag(line: &str) -> Option<(&str, String, &str)> {
    let (key, rest) = line.strip_prefix('[')?.split_once(['"', '“'])?;
    let key = key.trim();
    if key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return None;
    }
    let (mut value, mut chars) = (String::new(), rest.chars());
    loop {
        match chars.next()? {
            '\\' if chars.as_str().starts_with(['\\', '"']) => value.extend(chars.next()),
            '"' | '”' if chars.as_str().trim_start().starts_with(']') => {
                return Some((key, value, &chars.as_str().trim_start()[1..]));
            }
            other => value.push(other),
        }
    }
}

/// The key and value of a line such as `Black: Ada`, but not of `Black: h8`.
fn field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '=', '：'])?;
    let is_key = key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ');
    // Renju's openings have names such as D4.
    let is_opening = key.trim().eq_ignore_ascii_case("opening")
        && value.trim().len() <= 3
        && value.trim().starts_with(['D', 'I']);
    let is_value = !token::has_moves(value) || token::is_prose(value) || is_opening;
    (is_key && is_value && !value.trim().is_empty()).then_some((key.trim(), value.trim()))
}

/// The length of a label, as in `Moves: h8 i9`, before moves on the same line.
fn label_length(line: &str) -> Option<usize> {
    let (label, moves) = line.split_once([':', '：'])?;
    // "Table: C3" may or may not be a move, so only a clear label vouches for a single one.
    let words = label.to_ascii_lowercase();
    let is_clear = words.contains("move") || words.trim() == "black";
    let is_list = token::starts_with_move(moves) && (is_clear || token::count_moves(moves) > 1);
    let is_label = label.contains(char::is_alphabetic) && !token::has_moves(label);
    (is_label && is_list && !super::is_remark(line)).then_some(line.len() - moves.len())
}
