//! Draws a position as an SVG image.

use core::fmt::{self, Formatter};

use crate::{Color, Game, Point};

/// The distance between two lines of the grid.
const SPACING: u32 = 40;
/// From the edge of the image to the outermost line; the coordinates stand here.
const MARGIN: u32 = 48;
const STONE_RADIUS: u32 = 18;
const INK: &str = "#4a3216";
const ACCENT: &str = "#e5392f";

/// The same in every image, so that several can share a page although their ids repeat.
const DEFINITIONS: &str = r##"<defs>
<linearGradient id="gomoku-wood" x2="1" y2="1"><stop stop-color="#efca87"/><stop offset="1" stop-color="#d9a75c"/></linearGradient>
<filter id="gomoku-grain" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency=".004 .16" numOctaves="2"/><feColorMatrix values="0 0 0 0 .3 0 0 0 0 .13 0 0 0 0 .02 .4 0 0 0 -.12"/><feComposite in2="SourceGraphic" operator="in"/></filter>
<radialGradient id="gomoku-black" cx=".36" cy=".3" r=".75"><stop stop-color="#70747a"/><stop offset=".45" stop-color="#25272b"/><stop offset="1" stop-color="#060607"/></radialGradient>
<radialGradient id="gomoku-white" cx=".36" cy=".3" r=".8"><stop stop-color="#fff"/><stop offset=".55" stop-color="#efede8"/><stop offset="1" stop-color="#b9b6ad"/></radialGradient>
<radialGradient id="gomoku-shadow"><stop offset=".7" stop-opacity=".45"/><stop offset="1" stop-opacity="0"/></radialGradient>
</defs>"##;

/// A picture of a game, which displays as a self-contained SVG document.
///
/// It shows the coordinates, the last move, the winning stones and, on Black's turn in Renju,
/// the forbidden points.
///
/// ```
/// use gomoku_core::{Game, Rule, Svg};
///
/// let game = Game::from_moves("h8i9h9", 15, Rule::Freestyle)?;
/// let picture = Svg::new(&game).with_move_numbers(true).to_string();
/// assert!(picture.starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Svg<'a> {
    game: &'a Game,
    move_numbers: bool,
}

impl<'a> Svg<'a> {
    /// A picture of `game` as it stands, without move numbers.
    pub fn new(game: &'a Game) -> Svg<'a> {
        Svg { game, move_numbers: false }
    }

    /// Whether each stone carries the number of its move. Setup stones have none.
    pub fn with_move_numbers(self, move_numbers: bool) -> Svg<'a> {
        Svg { move_numbers, ..self }
    }

    /// Where `point` lies in the image, whose `y` grows downwards.
    fn place(&self, point: Point) -> (u32, u32) {
        (offset(point.x()), offset(self.game.size() - 1 - point.y()))
    }

    fn circle(
        &self,
        f: &mut Formatter<'_>,
        point: Point,
        radius: u32,
        attributes: fmt::Arguments<'_>,
    ) -> fmt::Result {
        let (x, y) = self.place(point);
        writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" {attributes}/>"#)
    }

    fn grid(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = self.game.size();
        let length = offset(size - 1) - MARGIN;
        write!(f, r#"<path stroke="{INK}" fill="none" d=""#)?;
        for at in (1..size - 1).map(offset) {
            write!(f, "M{MARGIN} {at}h{length}M{at} {MARGIN}v{length}")?;
        }
        writeln!(f, r#""/>"#)?;
        writeln!(
            f,
            r#"<path stroke="{INK}" stroke-width="2" fill="none" d="M{MARGIN} {MARGIN}h{length}v{length}h-{length}z"/>"#
        )?;
        let inset = if size >= 13 { 3 } else { 2 };
        let far = size - 1 - inset;
        let corners = [(inset, inset), (inset, far), (far, inset), (far, far)];
        let corners = corners.into_iter().filter(|_| size >= 8).map(Point::from);
        let center = (size % 2 == 1).then(|| self.game.board().center());
        corners
            .chain(center)
            .try_for_each(|star| self.circle(f, star, 4, format_args!(r#"fill="{INK}""#)))
    }

    fn coordinates(&self, f: &mut Formatter<'_>, side: u32) -> fmt::Result {
        writeln!(f, r#"<g fill="{INK}" font-size="14">"#)?;
        for line in 0..self.game.size() {
            let (x, y) = self.place(Point::new(line, line));
            for edge in [16, side - 16] {
                let column = char::from(b'a' + line);
                write!(f, r#"<text x="{x}" y="{}">{column}</text>"#, edge + 4)?;
                write!(f, r#"<text x="{edge}" y="{}">{}</text>"#, y + 5, line + 1)?;
            }
            writeln!(f)?;
        }
        writeln!(f, "</g>")
    }

    fn stones(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let board = self.game.board();
        writeln!(f, r#"<g fill="url(#gomoku-shadow)" transform="translate(2 3)">"#)?;
        for stone in Color::ALL.into_iter().flat_map(|color| board.stones(color)) {
            self.circle(f, stone, STONE_RADIUS + 3, format_args!(""))?;
        }
        writeln!(f, "</g>")?;
        for color in Color::ALL {
            for stone in board.stones(color) {
                self.circle(
                    f,
                    stone,
                    STONE_RADIUS,
                    format_args!(r#"class="{color}" fill="url(#gomoku-{color})""#),
                )?;
            }
        }
        Ok(())
    }

    fn marks(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, r#"<g fill="none" stroke="{ACCENT}" stroke-width="3">"#)?;
        for stone in self.game.winning_stones() {
            self.circle(f, stone, STONE_RADIUS, format_args!(r#"class="winning""#))?;
        }
        if self.game.to_move() == Color::Black {
            for (point, _) in self.game.forbidden_points() {
                let (x, y) = self.place(point);
                writeln!(f, r#"<path class="forbidden" d="M{x} {y}m-7-7l14 14m0-14l-14 14"/>"#)?;
            }
        }
        writeln!(f, "</g>")?;
        match self.game.last_move().and_then(|last| last.point()) {
            Some(last) if !self.move_numbers => {
                self.circle(f, last, 5, format_args!(r#"class="last" fill="{ACCENT}""#))
            }
            _ => Ok(()),
        }
    }

    fn numbers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let history = self.game.history();
        writeln!(f, r#"<g font-weight="bold">"#)?;
        for (number, played) in (1..).zip(history) {
            let Some((x, y)) = played.point().map(|point| self.place(point)) else { continue };
            let (class, fill) = match (number == history.len(), played.color()) {
                (true, Color::Black) => ("number last", "#ff7a6e"),
                (true, Color::White) => ("number last", ACCENT),
                (false, Color::Black) => ("number", "#fff"),
                (false, Color::White) => ("number", "#1b1b1b"),
            };
            let height = if number < 100 { 17 } else { 14 };
            let y = y + height / 3 + 1;
            writeln!(
                f,
                r#"<text class="{class}" x="{x}" y="{y}" font-size="{height}" fill="{fill}">{number}</text>"#
            )?;
        }
        writeln!(f, "</g>")
    }
}

/// The distance of a line of the grid from the image's left or top edge.
fn offset(line: u8) -> u32 {
    MARGIN + SPACING * u32::from(line)
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (size, rule) = (self.game.size(), self.game.rule());
        let side = offset(size - 1) + MARGIN;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {side} {side}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#
        )?;
        write!(f, "<title>{size}x{size} {rule} board: ")?;
        match self.game.winner() {
            Some(winner) => write!(f, "{winner} has won")?,
            None if self.game.is_over() => f.write_str("a draw")?,
            None => write!(f, "{} to move", self.game.to_move())?,
        }
        writeln!(f, "</title>\n{DEFINITIONS}")?;
        for grain in ["", r#" filter="url(#gomoku-grain)""#] {
            let wood = r#"rx="10" fill="url(#gomoku-wood)""#;
            writeln!(f, r#"<rect width="{side}" height="{side}" {wood}{grain}/>"#)?;
        }
        self.grid(f)?;
        self.coordinates(f, side)?;
        self.stones(f)?;
        self.marks(f)?;
        if self.move_numbers {
            self.numbers(f)?;
        }
        f.write_str("</svg>")
    }
}
