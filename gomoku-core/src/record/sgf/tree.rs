//! SGF's syntax. One pass with a depth counter, so that no nesting can exhaust the stack.

use alloc::{borrow::Cow, format, string::String};

use super::main_line::MainLine;
use crate::record::error::Fault;
use crate::record::text::is_blank;
use crate::record::{Record, RecordError};

/// Walks the tree that opens at `start`, tells `line` its main line, and returns where it ends.
pub(super) fn walk<'a>(
    text: &'a str,
    start: usize,
    line: &mut MainLine<'a>,
) -> Result<usize, Fault> {
    let (mut at, mut depth, mut name) = (start, 0, Cow::Borrowed(""));
    // The main line takes the first branch at each fork, so it ends at the first ")".
    let mut on_main_line = true;
    let mut after_branch = false;
    loop {
        let rest = text[at..].trim_start_matches(is_blank);
        at = text.len() - rest.len();
        let Some(next) = rest.chars().next() else {
            return Err(Fault::malformed(start, "the game is cut short: its ( is never closed"));
        };
        let mut length = 1;
        match next {
            '(' if depth == Record::MAX_DEPTH => return Err(Fault::new(at, RecordError::TooDeep)),
            '(' => {
                line.skipped.variations |= !on_main_line;
                (depth, name, after_branch) = (depth + 1, "".into(), false);
            }
            ')' if depth == 1 => return Ok(at + 1),
            ')' => (depth, on_main_line, after_branch) = (depth - 1, false, true),
            _ if after_branch => {
                return Err(Fault::malformed(at, "only ( or ) may follow a variation"));
            }
            ';' => {
                name = "".into();
                if on_main_line {
                    line.end_node();
                }
            }
            '[' if !name.is_empty() => {
                let value = value(&rest[1..]).ok_or_else(|| {
                    Fault::malformed(at, "the game is cut short: a [ is never closed")
                })?;
                length = value.len() + 2;
                if on_main_line {
                    line.take(at, &name, value);
                }
            }
            _ => {
                length = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
                if length == 0 || !rest[length..].trim_start().starts_with('[') {
                    let found = crate::excerpt(rest.lines().next().unwrap_or_default());
                    let problem = format!("expected a property like B[hh], but found {found:?}");
                    return Err(Fault::malformed(at, problem));
                }
                name = property_name(&rest[..length]);
            }
        }
        at += length;
    }
}

/// Old files spell `AB` as `AddBlack`; typed ones may have no capitals at all.
fn property_name(word: &str) -> Cow<'_, str> {
    match word.bytes().filter(u8::is_ascii_uppercase).count() {
        0 => word.to_ascii_uppercase().into(),
        capitals if capitals == word.len() => word.into(),
        _ => word.chars().filter(char::is_ascii_uppercase).collect(),
    }
}

/// `text` up to its first `]` that is not escaped.
fn value(text: &str) -> Option<&str> {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let ends = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    })?;
    Some(&text[..end])
}

/// A value's text. An escaped line break only wraps the file's line, and is no part of it.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::with_capacity(value.len()), value.chars());
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    text
}
