//! A position that waits for the network, as the network is to see it.

use alloc::vec::Vec;

use crate::training::Flag;
use crate::training::arrays::observe;
use crate::training::checks::area;
use crate::{Board, Color, Game, Point, Symmetry};

pub(super) struct Leaf {
    pub(super) node: u32,
    pub(super) symmetry: Symmetry,
    /// Turned, as are the moves.
    board: Board,
    to_move: Color,
    /// The latest first.
    moves: [Option<Point>; Game::MAX_HISTORY],
}

impl Leaf {
    pub(super) fn new(node: u32, game: &Game, symmetry: Symmetry) -> Leaf {
        let board = match symmetry {
            Symmetry::Identity => game.board().clone(),
            _ => game.board().transformed(symmetry),
        };
        let mut latest = game.latest_points();
        let moves = core::array::from_fn(|_| Some(symmetry.apply(latest.next()??, game.size())));
        Leaf { node, symmetry, board, to_move: game.to_move(), moves }
    }

    pub(super) fn write_planes<T: Flag>(&self, planes: &mut [T]) {
        observe(&self.board, self.to_move, self.moves.into_iter(), planes);
    }
}

/// Where each symmetry takes each action.
pub(super) struct Turns {
    area: usize,
    table: Vec<u16>,
}

impl Turns {
    pub(super) fn new(board: &Board) -> Turns {
        let size = board.size();
        let turned =
            |it: Symmetry| board.points().map(move |at| it.apply(at, size).index(size) as u16);
        Turns { area: area(size), table: Symmetry::ALL.into_iter().flat_map(turned).collect() }
    }

    pub(super) fn area(&self) -> usize {
        self.area
    }

    /// `None` for the identity, which callers handle faster without a table.
    pub(super) fn actions(&self, symmetry: Symmetry) -> Option<&[u16]> {
        let actions = &self.table[symmetry as usize * self.area..][..self.area];
        (symmetry != Symmetry::Identity).then_some(actions)
    }
}
