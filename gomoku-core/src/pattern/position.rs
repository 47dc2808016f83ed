//! A position that knows, for each empty point, what a stone of either colour would make there.

use alloc::{boxed::Box, vec::Vec};

use super::tables::Goals;
use super::{Cell, Class, Square, SquareSet};
use crate::game::hash::{TURN_KEY, stone_key};
use crate::{Color, Game, Rule};

/// The move's own point and its neighbours on four lines, rounded up.
const MOST_CHANGES: usize = 44;

/// What one move overwrote.
#[derive(Clone)]
struct Step {
    /// `None` for a pass.
    stone: Option<(Square, Color)>,
    hash: u64,
    count: usize,
    squares: [Square; MOST_CHANGES],
    cells: [Cell; MOST_CHANGES],
    /// A bit for each change that altered a class.
    reclassed: u64,
}

impl Step {
    const BLANK: Step = Step {
        stone: None,
        hash: 0,
        count: 0,
        squares: [Square::from_index(0); MOST_CHANGES],
        cells: [Cell::TAKEN; MOST_CHANGES],
        reclassed: 0,
    };

    /// The squares whose class changed, with their earlier cells.
    #[inline(always)]
    fn reclassed(&self) -> impl Iterator<Item = (Square, Cell)> + '_ {
        let mut left = self.reclassed;
        core::iter::from_fn(move || {
            let at = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some((self.squares[at], self.cells[at]))
        })
    }
}

/// For each colour and class above `Quiet`, the empty points of that class.
#[derive(Clone, Default)]
struct Classes([[SquareSet; Class::ALL.len()]; 2]);

impl Classes {
    /// The `Quiet` sets take the same writes, to save a branch, and are never read.
    #[inline(always)]
    fn reclass(&mut self, square: Square, from: Cell, to: Cell) {
        for color in Color::ALL {
            let sets = &mut self.0[color as usize];
            sets[from.combo(color).class_number()].remove(square);
            sets[to.combo(color).class_number()].insert(square);
        }
    }
}

/// A position to walk with [`play`](Position::play) and [`undo`](Position::undo).
///
/// It does not notice that a game has ended: callers look at [`Class::Five`] before they move.
#[derive(Clone)]
pub(crate) struct Position {
    rule: Rule,
    size: u32,
    goals: Goals,
    to_move: Color,
    hash: u64,
    vacancies: u32,
    vacant: SquareSet,
    /// For each direction, its lines as `tables` describes them.
    lines: [[u64; 64]; 4],
    cells: Box<[Cell; Square::COUNT]>,
    classes: Classes,
    /// Grows to the deepest line walked and never shrinks; `ply` of them are in use.
    steps: Vec<Step>,
    ply: usize,
}

/// The line through `square` in a direction, and the square's place on it.
#[inline(always)]
fn locate(square: Square, direction: usize) -> (usize, u32) {
    let (x, y) = (square.x(), square.y());
    let (line, place) = [(y, x), (x, y), (x + 32 - y, x), (x + y, x)][direction];
    (line as usize % 64, place)
}

#[inline(always)]
fn stone_bits(color: Color, place: u32) -> u64 {
    (color as u64 + 1) << (2 * (place + 5))
}

impl Position {
    pub(crate) fn new(game: &Game) -> Position {
        let board = game.board();
        let mut position = Position {
            rule: game.rule(),
            size: board.size().into(),
            goals: Goals::of(game.rule()),
            to_move: game.to_move(),
            hash: game.position_hash(),
            vacancies: 0,
            vacant: SquareSet::default(),
            lines: [[u64::MAX; 64]; 4],
            cells: Box::new([Cell::TAKEN; Square::COUNT]),
            classes: Classes::default(),
            steps: Vec::new(),
            ply: 0,
        };
        for point in board.points() {
            for (direction, lines) in position.lines.iter_mut().enumerate() {
                let (line, place) = locate(point.into(), direction);
                lines[line] &= !(3 << (2 * (place + 5)));
                lines[line] |= board.get(point).map_or(0, |color| stone_bits(color, place));
            }
        }
        for square in board.empty_points().map(Square::from) {
            let cell = (0..4).fold(Cell::TAKEN, |cell, direction| {
                let (line, place) = locate(square, direction);
                cell.with(direction, position.goals.shapes(position.lines[direction][line], place))
            });
            position.cells[square.index()] = cell;
            position.classes.reclass(square, Cell::TAKEN, cell);
            position.vacant.insert(square);
            position.vacancies += 1;
        }
        position
    }

    #[inline(always)]
    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    #[inline(always)]
    pub(crate) fn to_move(&self) -> Color {
        self.to_move
    }

    /// The same as [`Game::position_hash`].
    #[inline(always)]
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// The hash after the side to move plays `square`.
    #[inline(always)]
    pub(crate) fn hash_after(&self, square: Square) -> u64 {
        self.hash ^ TURN_KEY ^ stone_key(square.into(), self.to_move)
    }

    /// The number of empty points.
    #[inline(always)]
    pub(crate) fn vacancies(&self) -> u32 {
        self.vacancies
    }

    /// The empty points.
    #[inline(always)]
    pub(crate) fn vacant(&self) -> &SquareSet {
        &self.vacant
    }

    /// Whether a stone of `color` stands on `square`, which may be off the board.
    pub(crate) fn holds(&self, square: Square, color: Color) -> bool {
        let (line, place) = locate(square, 0);
        place < self.size && self.lines[0][line] >> (2 * (place + 5)) & 3 == color as u64 + 1
    }

    #[inline(always)]
    pub(crate) fn cell(&self, square: Square) -> Cell {
        self.cells[square.index()]
    }

    /// The empty points of exactly this class, which must not be `Quiet`.
    #[inline(always)]
    pub(crate) fn squares(&self, color: Color, class: Class) -> &SquareSet {
        debug_assert!(class != Class::Quiet);
        &self.classes.0[color as usize][class as usize]
    }

    #[inline(always)]
    pub(crate) fn has(&self, color: Color, class: Class) -> bool {
        !self.squares(color, class).is_empty()
    }

    /// The cell of the empty `square` if a stone of `color` stood on `stone`, in that direction.
    #[inline]
    pub(crate) fn cell_after(
        &self,
        square: Square,
        direction: usize,
        stone: Square,
        color: Color,
    ) -> Cell {
        let (line, place) = locate(square, direction);
        let line = self.lines[direction][line] | stone_bits(color, locate(stone, direction).1);
        self.cell(square).with(direction, self.goals.shapes(line, place))
    }

    /// The empty points within two of a stone, or three along a line; the centre if there are none.
    pub(crate) fn neighbourhood(&self) -> SquareSet {
        let whole_row = (1 << self.size) - 1;
        // Rows are shifted up by three, to leave room below the first.
        let mut near = [0u32; 32];
        for y in 0..self.size {
            let stones = whole_row & !self.vacant.row(y);
            let two = stones << 2 | stones << 1 | stones | stones >> 1 | stones >> 2;
            let three = stones << 3 | stones | stones >> 3;
            let spread = [three, two, two, two | three, two, two, three];
            near[y as usize..].iter_mut().zip(spread).for_each(|(row, more)| *row |= more);
        }
        let mut set = SquareSet::default();
        (0..self.size).for_each(|y| set.set_row(y, near[y as usize + 3] & self.vacant.row(y)));
        if self.vacancies == self.size * self.size {
            set.set_row(self.size / 2, 1 << (self.size / 2));
        }
        set
    }

    /// Each cell that the latest move changed, before and after.
    #[inline]
    pub(crate) fn changes(&self) -> impl Iterator<Item = (Cell, Cell)> + '_ {
        let step = &self.steps[self.ply - 1];
        let squares = step.squares[..step.count].iter();
        squares.zip(&step.cells).map(|(&square, &before)| (before, self.cell(square)))
    }

    /// Plays on an empty point, forbidden or not, for the side to move.
    #[inline]
    pub(crate) fn play(&mut self, square: Square) {
        self.play_as(square, self.to_move);
    }

    /// Gives up the turn.
    pub(crate) fn pass(&mut self) {
        self.begin_step(None);
        let step = &mut self.steps[self.ply - 1];
        (step.count, step.reclassed) = (0, 0);
    }

    /// Places a stone of either colour. The turn changes hands whichever it is.
    pub(super) fn play_as(&mut self, square: Square, color: Color) {
        debug_assert!(self.vacant.contains(square));
        self.begin_step(Some((square, color)));
        self.hash ^= stone_key(square.into(), color);
        self.vacant.remove(square);
        self.vacancies -= 1;

        // A bit for each point within four places, or five where the point beyond a five matters.
        let window: u64 = if self.rule == Rule::Freestyle { 0x05_5554 } else { 0x15_5555 };
        let (cells, goals) = (&mut *self.cells, self.goals);
        let step = &mut self.steps[self.ply - 1];
        let before = core::mem::replace(&mut cells[square.index()], Cell::TAKEN);
        (step.squares[0], step.cells[0]) = (square, before);
        let mut reclassed = u64::from(!before.has_same_classes(Cell::TAKEN));
        let mut count = 1;
        for direction in 0..4 {
            let (line, place) = locate(square, direction);
            let line = &mut self.lines[direction][line];
            *line |= stone_bits(color, place);
            let line = *line;
            let mut neighbours = !(line | line >> 1) >> (2 * place) & window;
            while neighbours != 0 {
                let steps = neighbours.trailing_zeros() as i32 / 2 - 5;
                neighbours &= neighbours - 1;
                let neighbour = square.step(direction, steps);
                let before = cells[neighbour.index()];
                let shapes = goals.shapes(line, place.wrapping_add_signed(steps));
                let after = before.with(direction, shapes);
                cells[neighbour.index()] = after;
                (step.squares[count], step.cells[count]) = (neighbour, before);
                reclassed |= u64::from(!before.has_same_classes(after)) << count;
                count += 1;
            }
        }
        (step.count, step.reclassed) = (count, reclassed);
        for (square, before) in step.reclassed() {
            self.classes.reclass(square, before, cells[square.index()]);
        }
    }

    /// Takes back the latest move or pass.
    pub(crate) fn undo(&mut self) {
        self.ply -= 1;
        let step = &self.steps[self.ply];
        self.hash = step.hash;
        self.to_move = self.to_move.opponent();
        let Some((square, color)) = step.stone else { return };
        self.vacant.insert(square);
        self.vacancies += 1;
        for (direction, lines) in self.lines.iter_mut().enumerate() {
            let (line, place) = locate(square, direction);
            lines[line] ^= stone_bits(color, place);
        }
        for (square, before) in step.reclassed() {
            self.classes.reclass(square, self.cells[square.index()], before);
        }
        for (square, &before) in step.squares[..step.count].iter().zip(&step.cells) {
            self.cells[square.index()] = before;
        }
    }

    #[inline(always)]
    fn begin_step(&mut self, stone: Option<(Square, Color)>) {
        if self.ply == self.steps.len() {
            self.steps.push(Step::BLANK);
        }
        let step = &mut self.steps[self.ply];
        (step.stone, step.hash) = (stone, self.hash);
        self.ply += 1;
        self.hash ^= TURN_KEY;
        self.to_move = self.to_move.opponent();
    }
}
