//! Turns a file's bytes into text with `\n` line ends, whatever saved it.

use alloc::{borrow::Cow, string::String};

use encoding_rs::{Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{RecordError, Unsupported};

/// The text of a file, unless it begins like a known binary format.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Unsupported> {
    if bytes.starts_with(b"\xFFRenLib") {
        return Err(Unsupported::RenLib);
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\x1F\x8B\x08") {
        return Err(Unsupported::Archive);
    }
    let text = match (Encoding::for_bom(bytes), bytes) {
        // A UTF-8 mark is no proof: editors put it before bytes that they never converted.
        (Some((encoding, mark)), _) if encoding == UTF_8 => decode_narrow(&bytes[mark..]),
        (Some((encoding, mark)), _) => decode_as(encoding, &bytes[mark..]),
        (None, [1..=255, 0, _, 0, ..]) => decode_as(UTF_16LE, bytes),
        (None, [0, 1..=255, 0, _, ..]) => decode_as(UTF_16BE, bytes),
        (None, _) => decode_narrow(bytes),
    };
    Ok(unify_line_ends(text))
}

pub(super) fn unify_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    for (index, piece) in text.split('\r').enumerate() {
        if index > 0 && !piece.starts_with('\n') {
            unified.push('\n');
        }
        unified.push_str(piece);
    }
    unified.into()
}

/// White space, and the invisible marks left by joining files and by old editors.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// The trimmed lines from byte `from` on that are not blank, each with the byte where it starts.
pub(super) fn lines(text: &str, from: usize) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut next = from;
    text[from..].split_inclusive('\n').filter_map(move |line| {
        next += line.len();
        let line = line.trim_start_matches(is_blank);
        (!line.is_empty()).then(|| (next - line.len(), line.trim_end_matches(is_blank)))
    })
}

pub(super) fn strip_prefix_ignoring_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    encoding.decode_without_bom_handling(bytes).0
}

/// Decodes any encoding that writes ASCII as ASCII. The bytes count for more than their label.
fn decode_narrow(bytes: &[u8]) -> Cow<'_, str> {
    let label = declared(bytes);
    let says_gbk = label.is_some_and(|label| label == GBK || label == GB18030);
    if let Ok(text) = str::from_utf8(bytes) {
        let is_gbk = says_gbk && is_utf8_by_chance(text) && reads_as_gbk(bytes, true);
        return if is_gbk { decode_as(GBK, bytes) } else { text.into() };
    }
    let trusted = label.filter(|&label| !says_gbk && label != UTF_8 && label != WINDOWS_1252);
    if let Some(text) =
        trusted.and_then(|label| label.decode_without_bom_handling_and_without_replacement(bytes))
    {
        return text;
    }
    let (good, bad) = bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        let wide = chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        (good + wide, bad + chunk.invalid().len())
    });
    if good > 4 * bad {
        String::from_utf8_lossy(bytes)
    } else {
        decode_as(if reads_as_gbk(bytes, says_gbk) { GBK } else { WINDOWS_1252 }, bytes)
    }
}

/// A few GBK characters are also valid UTF-8, for letters below U+0800 that stand in no word.
fn is_utf8_by_chance(text: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    text.trim_start().starts_with('(')
        && text.match_indices(|c: char| !c.is_ascii()).all(|(at, wide)| {
            wide.len() == 2
                && !text[..at].ends_with(is_letter)
                && !text[at + 2..].starts_with(is_letter)
        })
}

/// The encoding in an SGF file's `CA` property, if it is one that such a file could be in.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let start = head.windows(3).position(|window| window == b"CA[")? + 3;
    let label = head[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// Weighs GBK against Latin-1. Chinese comes as pairs of high bytes; accents sit among letters.
fn reads_as_gbk(bytes: &[u8], declared: bool) -> bool {
    let mut weight = if declared { 2 } else { 0i64 };
    let mut at = 0;
    while let Some(skip) = bytes[at..].iter().position(|byte| !byte.is_ascii()) {
        at += skip;
        let (lead, after) = (bytes[at], bytes.get(at + 2..).unwrap_or_default());
        let in_word = bytes[..at].last().is_some_and(u8::is_ascii_alphabetic);
        let trail = bytes.get(at + 1).copied().unwrap_or(0);
        weight += match trail {
            // Read as GBK, this bracket would vanish, and the next property with it.
            b']' if continues_sgf(after) => return false,
            b']' => 3,
            b'\\' if !in_word => 1,
            0xC0.. if lead >= 0xC0 && after.first().is_some_and(u8::is_ascii_lowercase) => -1,
            0x80..=0xFE => 2,
            0x40..=0x7E if lead < 0xC0 && !in_word => 0,
            _ => -1,
        };
        at = bytes.len().min(at + 2);
    }
    weight > 0
}

/// Whether these bytes are what follows the end of an SGF value.
fn continues_sgf(bytes: &[u8]) -> bool {
    let marks = bytes.iter().take_while(|b| b";()".contains(b) || b.is_ascii_whitespace()).count();
    let name = bytes[marks..].iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    bytes.get(marks + name).is_none_or(|&byte| byte == b'[')
}

/// The width and height in `15`, `15x15` or `15:15`.
pub(super) fn board_size(text: &str) -> Result<(u32, u32), RecordError> {
    let (width, height) = text.split_once(['x', 'X', '×', ':']).unwrap_or((text, text));
    width.trim().parse().ok().zip(height.trim().parse().ok()).ok_or_else(|| {
        RecordError::Malformed(alloc::format!("{:?} is not a board size", crate::excerpt(text)))
    })
}
