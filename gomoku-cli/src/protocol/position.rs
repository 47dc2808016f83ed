//! The stones that the manager has described. They are kept apart from any rule, because
//! `INFO rule` may come at any time.

use anyhow::{Context, Result, ensure};
use gomoku_core::{Board, Color, Game, Point, Rule};

use super::command::{Place, Stone, coordinates};

#[derive(Clone)]
pub struct Position {
    board: Board,
    /// In the order in which they were told, passes included.
    moves: Vec<(Place, Color)>,
    to_move: Color,
}

impl Position {
    pub fn empty(size: u8) -> Result<Position> {
        Ok(Position { board: Board::new(size)?, moves: Vec::new(), to_move: Color::Black })
    }

    /// The position of `BOARD`: the engine is to move, and the stones come in any order.
    pub fn for_engine(size: u8, stones: &[Stone]) -> Result<Position> {
        let own = stones.iter().filter(|stone| stone.own).count();
        // The opponent has as many stones if the engine is Black, and one more if it is White.
        let engine = by_count(stones.len() - own, own).unwrap_or_else(|| by_first_stone(stones));
        Ok(Position { to_move: engine, ..Position::listed(size, stones, engine)? })
    }

    /// The position of `YXBOARD`: the stones come in playing order, and either side may be to move.
    pub fn in_order(size: u8, stones: &[Stone]) -> Result<Position> {
        Position::listed(size, stones, by_first_stone(stones))
    }

    fn listed(size: u8, stones: &[Stone], engine: Color) -> Result<Position> {
        let mut position = Position::empty(size)?;
        for stone in stones {
            position.to_move = if stone.own { engine } else { engine.opponent() };
            position.add(stone.place)?;
        }
        Ok(position)
    }

    pub fn size(&self) -> u8 {
        self.board.size()
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Adds a move for the side to move, without regard to the rule.
    pub fn add(&mut self, place: Place) -> Result<()> {
        if let Some(point) = place {
            self.check_vacant(point)?;
            self.board.place(point, self.to_move)?;
        }
        self.moves.push((place, self.to_move));
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    /// Adds a move for the side to move, if `rule` allows it.
    pub fn play(&mut self, place: Place, rule: Rule) -> Result<()> {
        let mut game = self.game(rule)?;
        match place {
            Some(point) => {
                self.check_vacant(point)?;
                game.play(point).with_context(|| coordinates(place))?;
            }
            None => game.pass()?,
        }
        self.add(place)
    }

    /// Names the point in the protocol's numbers, where the core's errors would use letters.
    fn check_vacant(&self, point: Point) -> Result<()> {
        let name = || coordinates(Some(point));
        ensure!(self.board.contains(point), "{} is off the board", name());
        ensure!(self.board.get(point).is_none(), "{} is already taken", name());
        Ok(())
    }

    /// Removes any one move: after `BOARD`, nothing says which was the last.
    pub fn take_back(&mut self, place: Place) -> Result<()> {
        let found = self.moves.iter().rposition(|&(played, _)| played == place);
        let index = found.with_context(|| format!("{} has not been played", coordinates(place)))?;
        let (_, color) = self.moves.remove(index);
        if let Some(point) = place {
            self.board.remove(point);
        }
        let black = self.moves.iter().filter(|&&(_, color)| color == Color::Black).count();
        self.to_move = by_count(black, self.moves.len() - black).unwrap_or(color);
        Ok(())
    }

    /// The game that stands so, with its history if the moves were told in a playable order.
    pub fn game(&self, rule: Rule) -> Result<Game> {
        match self.replayed(rule) {
            Some(game) => Ok(game),
            None => Ok(Game::from_board(self.board.clone(), rule, self.to_move)?),
        }
    }

    fn replayed(&self, rule: Rule) -> Option<Game> {
        let mut game = Game::with_rule(self.size(), rule).ok()?;
        for &(place, color) in &self.moves {
            if color != game.to_move() {
                return None;
            }
            match place {
                Some(point) => game.play(point).ok()?,
                None => game.pass().ok()?,
            }
        }
        (game.to_move() == self.to_move).then_some(game)
    }
}

/// Whose turn it is after so many moves by each, if they can have alternated.
fn by_count(black: usize, white: usize) -> Option<Color> {
    match black.checked_sub(white) {
        Some(0) => Some(Color::Black),
        Some(1) => Some(Color::White),
        _ => None,
    }
}

/// The engine's colour, given that Black began.
fn by_first_stone(stones: &[Stone]) -> Color {
    if stones.first().is_none_or(|first| first.own) { Color::Black } else { Color::White }
}
