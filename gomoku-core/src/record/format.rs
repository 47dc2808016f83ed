//! The formats that are written, and their names.

use alloc::string::String;
use core::{fmt, str::FromStr};

/// A format to write. Displays and parses as its [name](Format::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A move list such as `h8i9j10`, one game a line.
    Pos,
    /// Piskvork's PSQ, one game a file.
    Psq,
    /// Gomoku SGF.
    Sgf,
    /// This library's versioned JSON. It needs the `serde` feature.
    Json,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Format] = &[Format::Pos, Format::Psq, Format::Sgf, Format::Json];

    /// `pos`, `psq`, `sgf` or `json`.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Pos => "pos",
            Format::Psq => "psq",
            Format::Sgf => "sgf",
            Format::Json => "json",
        }
    }

    /// The format for a file name's extension, given without its dot: a format's name, or `txt`
    /// for a move list.
    pub fn from_extension(extension: &str) -> Option<Format> {
        if extension.eq_ignore_ascii_case("txt") {
            Some(Format::Pos)
        } else {
            extension.parse().ok()
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why text is not a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseFormatError {
    /// The text, which names no format.
    #[error("{0:?} is not a format: expected pos, psq, sgf or json")]
    Unknown(String),
}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Format, ParseFormatError> {
        let format = Format::ALL.iter().find(|it| text.trim().eq_ignore_ascii_case(it.name()));
        format.copied().ok_or_else(|| ParseFormatError::Unknown(crate::excerpt(text)))
    }
}
