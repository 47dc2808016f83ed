//! Writes a record as one SGF game.

use alloc::{format, string::String};

use crate::record::write::is_set_up;
use crate::record::{Record, StatedResult};
use crate::{Color, Point};

const MOVES_PER_LINE: usize = 12;

pub(in crate::record) fn write(record: &Record) -> String {
    let game = record.game();
    let size = game.size();
    let mut rule = String::from(game.rule().name());
    rule[..1].make_ascii_uppercase();
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]");
    push_text(&mut text, "PB", record.black_name());
    push_text(&mut text, "PW", record.white_name());
    push_text(&mut text, "RE", record.stated_result().map(result).as_deref());
    if is_set_up(game) {
        let setup = game.setup();
        for color in Color::ALL.into_iter().filter(|&color| setup.stones(color).next().is_some()) {
            text.extend(['A', letter(color)]);
            setup.stones(color).for_each(|stone| push_point(&mut text, Some(stone), size));
        }
        text += &format!("PL[{}]", letter(game.first_to_move()));
    }
    push_text(&mut text, "C", record.comment(0));
    for (index, played) in game.history().iter().enumerate() {
        if index % MOVES_PER_LINE == 0 {
            text.push('\n');
        }
        text.extend([';', letter(played.color())]);
        push_point(&mut text, played.point(), size);
        push_text(&mut text, "C", record.comment(index + 1));
    }
    text + ")\n"
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}

fn result(result: StatedResult) -> String {
    let reason = match result {
        StatedResult::WonByResignation(_) => "R",
        StatedResult::WonOnTime(_) => "T",
        StatedResult::WonByForfeit(_) => "F",
        StatedResult::Won(_) | StatedResult::Draw => "",
    };
    result.winner().map_or("0".into(), |winner| format!("{}+{reason}", letter(winner)))
}

fn push_point(text: &mut String, point: Option<Point>, size: u8) {
    text.push('[');
    if let Some(point) = point {
        text.extend([point.x(), size - 1 - point.y()].map(|index| char::from(b'a' + index)));
    }
    text.push(']');
}

fn push_text(text: &mut String, name: &str, value: Option<&str>) {
    let Some(value) = value else { return };
    text.extend([name, "["]);
    for c in value.chars() {
        if matches!(c, ']' | '\\') {
            text.push('\\');
        }
        text.push(c);
    }
    text.push(']');
}
