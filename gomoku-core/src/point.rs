//! A crossing of the board, and its name.

use alloc::string::String;
use core::{fmt, str::FromStr};

/// A crossing, as zero-based column `x` and row `y`: `a1` is `(0, 0)` and `h8` is `(7, 7)`.
///
/// A point knows no board size, so it may lie off a given board. Points sort by column, then row.
///
/// ```
/// use gomoku_core::Point;
///
/// let point: Point = "H8".parse()?;
/// assert_eq!(point, Point::new(7, 7));
/// assert_eq!(point.to_string(), "h8");
/// assert_eq!(point.index(15), 112);
/// # Ok::<(), gomoku_core::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    x: u8,
    y: u8,
}

/// The steps along a row, a column and the two diagonals.
pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Point {
    /// The point in column `x` and row `y`, both counted from 0.
    pub const fn new(x: u8, y: u8) -> Point {
        Point { x, y }
    }

    /// The column, counted from 0 at `a`.
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The row, counted from 0 at row 1.
    pub const fn y(self) -> u8 {
        self.y
    }

    /// The flat index `y * size + x`, for a point on a board of that size.
    pub const fn index(self, size: u8) -> usize {
        self.y as usize * size as usize + self.x as usize
    }

    /// The point with this flat index, or `None` if a board of that size has no such point.
    pub const fn from_index(index: usize, size: u8) -> Option<Point> {
        let size = size as usize;
        if index < size * size {
            Some(Point::new((index % size) as u8, (index / size) as u8))
        } else {
            None
        }
    }

    /// The point `steps` along `direction`. Below zero it wraps, to a point off every board.
    pub(crate) const fn step(self, (dx, dy): (i8, i8), steps: i8) -> Point {
        Point::new(self.x.wrapping_add_signed(dx * steps), self.y.wrapping_add_signed(dy * steps))
    }
}

impl From<(u8, u8)> for Point {
    fn from((x, y): (u8, u8)) -> Point {
        Point::new(x, y)
    }
}

/// Writes `h8`, or `(30, 7)` for a column past the alphabet.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = if self.x < 26 {
            alloc::format!("{}{}", char::from(b'a' + self.x), u16::from(self.y) + 1)
        } else {
            alloc::format!("({}, {})", self.x, self.y)
        };
        f.pad(&name)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why text is not a [`Point`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePointError {
    /// The text, which is not a letter followed by a number.
    #[error("{0:?} is not a point: expected a column letter and a row number, like h8")]
    Malformed(String),
    /// The text, whose row number is 0 or far beyond any board.
    #[error("{0:?} is not a point: no board has that row (rows count from 1)")]
    NoSuchRow(String),
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        let name = text.trim();
        match name.as_bytes() {
            [column, row @ ..]
                if column.is_ascii_alphabetic()
                    && !row.is_empty()
                    && row.iter().all(u8::is_ascii_digit) =>
            {
                let y = name[1..].parse::<u8>().ok().and_then(|row| row.checked_sub(1));
                y.map(|y| Point::new(column.to_ascii_lowercase() - b'a', y))
                    .ok_or_else(|| ParsePointError::NoSuchRow(crate::excerpt(name)))
            }
            _ => Err(ParsePointError::Malformed(crate::excerpt(name))),
        }
    }
}
