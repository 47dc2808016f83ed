//! Players' names: any script, on one line, short enough for a row of the ranking.

use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Error, Result};

/// In characters as a reader counts them, so an emoji or a letter with its accents is one.
const MAX_CHARACTERS: usize = 24;
/// One such character can be made of any number of code points.
const MAX_BYTES: usize = 256;

/// The name as it is stored, with single spaces between its words.
pub fn tidy(typed: &str) -> Result<String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.graphemes(true).count() > MAX_CHARACTERS || name.len() > MAX_BYTES {
        Err(Error::invalid(format!(
            "a name may have at most {MAX_CHARACTERS} characters and {MAX_BYTES} bytes"
        )))
    } else if name.chars().any(|c| c.is_control() || overrides_direction(c)) {
        Err(Error::invalid("a name may not hold control characters"))
    } else if name.chars().all(is_blank) {
        Err(Error::invalid("a name needs at least one visible character"))
    } else {
        Ok(name)
    }
}

/// These would turn the text after the name around.
fn overrides_direction(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners, fillers and selectors: some scripts need them, but alone they show nothing.
fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{2800}')
        || matches!(c, '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}')
        || matches!(c, '\u{e0000}'..='\u{e0fff}')
}
