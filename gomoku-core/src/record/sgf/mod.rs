//! Gomoku SGF: collections of game trees, of which the main line is read.

mod go;
mod main_line;
mod tree;
mod write;

use core::ops::Range;

pub(super) use write::write;

use self::main_line::MainLine;
use super::error::Fault;
use super::{ReadOptions, Record};

/// The first parenthesis within `range` that opens a game.
pub(super) fn find_game(text: &str, range: Range<usize>) -> Option<usize> {
    let opens_game = |&at: &usize| {
        let rest = text[at + 1..].trim_start();
        let after_name = rest.trim_start_matches(|c: char| c.is_ascii_uppercase());
        rest.starts_with(';') || after_name.len() < rest.len() && after_name.starts_with('[')
    };
    let mut parentheses = text[range.clone()].match_indices('(').map(|(at, _)| range.start + at);
    let innermost = parentheses.find(opens_game)?;
    Some(range.start + text[range.start..innermost].trim_end_matches('(').len())
}

/// Reads the next game, if there is one.
pub(super) fn read(
    text: &str,
    at: &mut usize,
    options: &ReadOptions,
) -> Option<Result<Record, Fault>> {
    let from = core::mem::replace(at, text.len());
    let start = find_game(text, from..text.len())?;
    let mut line = MainLine::new(start);
    Some(tree::walk(text, start, &mut line).and_then(|end| {
        // Titles may stand between games, but moves there were cut off by a stray parenthesis.
        let next = find_game(text, end..text.len()).unwrap_or(text.len());
        let gap = &text[end..next];
        if let Some(stray) = ["B[", "W["].iter().filter_map(|property| gap.find(property)).min() {
            return Err(Fault::malformed(end + stray, "a move stands outside its game's ( and )"));
        }
        *at = next;
        line.finish(options)
    }))
}
