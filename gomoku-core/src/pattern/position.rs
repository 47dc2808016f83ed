//! A position that knows, for each empty point, what a stone of either colour would make there.

use alloc::{boxed::Box, vec::Vec};

use super::tables::Goals;
use super::{Cell, Class, Lines, Square, SquareSet};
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
            sets[from.class_number(color)].remove(square);
            sets[to.class_number(color)].insert(square);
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
    lines: Lines,
    cells: Box<[Cell; Square::COUNT]>,
    classes: Classes,
    /// Grows to the deepest line walked and never shrinks; `ply` of them are in use.
    steps: Vec<Step>,
    ply: usize,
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
            lines: Lines::new(board),
            cells: Box::new([Cell::TAKEN; Square::COUNT]),
            classes: Classes::default(),
            steps: Vec::new(),
            ply: 0,
        };
        for square in board.empty_points().map(Square::from) {
            let cell = (0..4).fold(Cell::TAKEN, |cell, direction| {
                let line = position.lines.through(square, direction);
                cell.with(direction, position.goals.shapes(line.around(0)))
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
        square.x() < self.size && self.lines.through(square, 0).holds(color)
    }

    #[cfg(feature = "internals")]
    pub(crate) fn lines(&self) -> &Lines {
        &self.lines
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
        let line = self.lines.through(square, direction).with(stone, direction, color);
        self.cell(square).with(direction, self.goals.shapes(line.around(0)))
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
        self.lines.toggle(square, color);

        // Under the other rules, the point beyond a five matters.
        let reach = if self.rule == Rule::Freestyle { 4 } else { 5 };
        let (cells, goals) = (&mut *self.cells, self.goals);
        let step = &mut self.steps[self.ply - 1];
        let before = core::mem::replace(&mut cells[square.index()], Cell::TAKEN);
        (step.squares[0], step.cells[0]) = (square, before);
        let mut reclassed = u64::from(!before.has_same_classes(Cell::TAKEN));
        let mut count = 1;
        for direction in 0..4 {
            let line = self.lines.through(square, direction);
            for steps in line.empty_within(reach) {
                let neighbour = square.step(direction, steps);
                let before = cells[neighbour.index()];
                let after = before.with(direction, goals.shapes(line.around(steps)));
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
        self.lines.toggle(square, color);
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
