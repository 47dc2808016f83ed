//! One position as a board array, observation planes and a legal-move mask, and their symmetries.

use super::TrainingError;
use super::checks::{area, check_history, check_length};
use super::flag::{Flag, fill, spread};
use crate::{Board, Color, Game, Point, Rule, Symmetry};

impl Board {
    /// Whose turn the stones imply: Black's if the sides have equally many, and White's if Black
    /// has one more.
    pub fn implied_turn(&self) -> Result<Color, TrainingError> {
        match Color::ALL.map(|color| self.stones(color).count()) {
            [black, white] if black == white => Ok(Color::Black),
            [black, white] if black == white + 1 => Ok(Color::White),
            [black, white] => Err(TrainingError::UnknownTurn { black, white }),
        }
    }
}

impl Game {
    /// The number of planes that [`Game::write_planes`] writes.
    pub const PLANES: usize = 3;
    /// The most planes that [`Game::write_planes_with_history`] adds to those: 8.
    pub const MAX_HISTORY: usize = 8;

    /// A game that starts from a `[y][x]` array of 1 for Black, -1 for White and 0 for empty.
    ///
    /// Without `to_move` the turn is the [implied](Board::implied_turn) one.
    pub fn from_array<T: Copy + Into<i64>>(
        array: &[T],
        size: u8,
        rule: Rule,
        to_move: Option<Color>,
    ) -> Result<Game, TrainingError> {
        Game::from_array_with_connect(array, size, rule, Game::DEFAULT_CONNECT, to_move)
    }

    /// As [`Game::from_array`], with a line length as in [`Game::with_connect`].
    pub fn from_array_with_connect<T: Copy + Into<i64>>(
        array: &[T],
        size: u8,
        rule: Rule,
        connect: u8,
        to_move: Option<Color>,
    ) -> Result<Game, TrainingError> {
        let mut board = Game::with_connect(size, rule, connect)?.setup();
        check_length(array, area(size))?;
        for (point, &value) in board.points().zip(array) {
            match value.into() {
                0 => {}
                1 => board.put(point, Color::Black),
                -1 => board.put(point, Color::White),
                value => return Err(TrainingError::Value { point, value }),
            }
        }
        let to_move = to_move.map_or_else(|| board.implied_turn(), Ok)?;
        Ok(Game::from_board_with_connect(board, rule, connect, to_move)?)
    }

    /// Writes the board as `[y][x]`: 1 for Black, -1 for White and 0 for empty.
    pub fn write_array(&self, array: &mut [i8]) -> Result<(), TrainingError> {
        check_length(array, area(self.size()))?;
        self.fill_array(array);
        Ok(())
    }

    /// As [`Game::write_array`], for an array of the right length.
    pub(super) fn fill_array(&self, array: &mut [i8]) {
        array.fill(0);
        for (color, value) in [(Color::Black, 1), (Color::White, -1)] {
            self.board().stones(color).for_each(|stone| array[stone.index(self.size())] = value);
        }
    }

    /// Writes what the side to move observes, as `[plane][y][x]` of ones and zeros.
    ///
    /// | Plane | Ones |
    /// |---|---|
    /// | 0 | on the stones of the side to move |
    /// | 1 | on its opponent's stones |
    /// | 2 | everywhere if Black is to move, else nowhere |
    ///
    /// ```
    /// use gomoku_core::Game;
    ///
    /// let mut game = Game::new();
    /// game.play("h8".parse()?)?;
    /// let mut planes = [0f32; Game::PLANES * 225];
    /// game.write_planes(&mut planes)?;
    /// assert_eq!(planes[225 + 112], 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_planes<T: Flag>(&self, planes: &mut [T]) -> Result<(), TrainingError> {
        self.write_planes_for(self.to_move(), planes)
    }

    /// As [`Game::write_planes`], but as `observer` sees the board, whoever is to move.
    pub fn write_planes_for<T: Flag>(
        &self,
        observer: Color,
        planes: &mut [T],
    ) -> Result<(), TrainingError> {
        self.write_planes_with_history(observer, 0, planes)
    }

    /// As [`Game::write_planes_for`], followed by a plane for each of the latest `history` moves.
    ///
    /// Plane 3 has a one on the last move, plane 4 on the move before, and so on. The plane of a
    /// pass, or of a move before the game's first, is all zeros.
    pub fn write_planes_with_history<T: Flag>(
        &self,
        observer: Color,
        history: usize,
        planes: &mut [T],
    ) -> Result<(), TrainingError> {
        check_history(history)?;
        check_length(planes, (Game::PLANES + history) * area(self.size()))?;
        observe(self.board(), observer, self.latest_points(), planes);
        Ok(())
    }

    /// The points of the moves, the latest first.
    pub(super) fn latest_points(&self) -> impl Iterator<Item = Option<Point>> {
        self.history().iter().rev().map(|played| played.point())
    }

    /// Writes, at each flat index, whether the side to move may play there.
    pub fn write_legal_mask<T: Flag>(&self, mask: &mut [T]) -> Result<(), TrainingError> {
        check_length(mask, area(self.size()))?;
        self.fill_legal_mask(mask);
        Ok(())
    }

    /// As [`Game::write_legal_mask`], for a mask of the right length.
    #[inline]
    pub(super) fn fill_legal_mask<T: Flag>(&self, mask: &mut [T]) {
        let size = self.size();
        if self.is_over() || self.rule().restricts(self.to_move()) {
            fill(false, mask);
            self.legal_moves().for_each(|point| mask[point.index(size)] = T::from(true));
        } else {
            let [black, white] = Color::ALL.map(|color| self.board().rows(color));
            spread(&core::array::from_fn(|y| !(black[y] | white[y])), size, mask);
        }
    }
}

/// Writes the planes of a position, and as many of its `latest` moves as `planes` has room for.
#[inline]
pub(super) fn observe<T: Flag>(
    board: &Board,
    observer: Color,
    mut latest: impl Iterator<Item = Option<Point>>,
    planes: &mut [T],
) {
    let (size, area) = (board.size(), area(board.size()));
    let (position, mut history) = planes.split_at_mut(Game::PLANES * area);
    spread(board.rows(observer), size, &mut position[..area]);
    spread(board.rows(observer.opponent()), size, &mut position[area..2 * area]);
    fill(observer == Color::Black, &mut position[2 * area..]);
    while let Some(plane) = history.split_off_mut(..area) {
        fill(false, plane);
        if let Some(point) = latest.next().flatten() {
            plane[point.index(size)] = T::from(true);
        }
    }
}

impl Symmetry {
    /// Turns or mirrors every `size` × `size` grid in `source` into `target`: planes, masks,
    /// policies or a whole batch of them. The result matches [`Game::transformed`].
    pub fn transform_array<T: Copy>(
        self,
        size: u8,
        source: &[T],
        target: &mut [T],
    ) -> Result<(), TrainingError> {
        let board = Board::new(size)?;
        let area = area(size);
        check_length(source, source.len().next_multiple_of(area))?;
        check_length(target, source.len())?;
        for (source, target) in source.chunks_exact(area).zip(target.chunks_exact_mut(area)) {
            for (point, &value) in board.points().zip(source) {
                target[self.apply(point, size).index(size)] = value;
            }
        }
        Ok(())
    }
}
