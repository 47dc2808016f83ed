//! The playing search: iterative deepening over one or more lines, which can pause after any move.
//!
//! It knows nothing of clocks or threads: the engine runs it in slices of nodes.

mod history;
mod margins;
mod moves;
mod node;
pub(crate) mod probe;
mod root;
mod style;
mod transposition;
mod tree;
pub(crate) mod value;
#[cfg(feature = "internals")]
pub(crate) mod walker;

use alloc::{boxed::Box, vec::Vec};

use margins::{ASPIRATION, Facing};
use root::{Root, sensible_moves};
pub(crate) use root::{Variation, remembered_move};
pub(crate) use style::Style;
pub(crate) use transposition::TranspositionTable;
use tree::Tree;
use value::{INFINITE, WIN, is_decisive, is_proven, unproven};

use crate::Game;
use crate::eval;
use crate::pattern::{Class, Position, Square, SquareSet};

/// The deepest iteration.
const MAX_DEPTH: u32 = 63;

/// Which root moves get a line. There is at least one, and all are legal and distinct.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Wanted {
    Best(usize),
    /// The best so many moves but these.
    BestBut(Box<SquareSet>, usize),
    Moves(Vec<Square>),
}

/// Whether the side to move has only one way to stop a five.
pub(crate) fn is_forced(game: &Game) -> bool {
    let (facing, sensible) = sensible_moves(&mut Position::new(game));
    facing == Facing::Four && sensible.iter().nth(1).is_none()
}

pub(crate) struct Search {
    tree: Tree,
    fixed_moves: bool,
    /// Each is the latest known: from this iteration before `index`, from the last after it.
    variations: Vec<Variation>,
    index: usize,
    /// The iterations finished.
    depth: u32,
    window: (i32, i32),
    /// Each line's value with its luck, around which its next window is set.
    values_with_luck: Vec<i32>,
    /// The node count when every line was first proven.
    proven_at: Option<u64>,
}

impl Search {
    /// The game is not over, and has a legal move.
    pub(crate) fn new(game: &Game, wanted: Wanted, style: Style) -> Search {
        let mut tree = Tree::new(game, Root::new(game, style));
        let (_, sensible) = sensible_moves(&mut tree.position);
        let fixed_moves = matches!(wanted, Wanted::Moves(_));
        let moves = match wanted {
            Wanted::Moves(moves) => moves,
            Wanted::Best(count) => tree.best_guesses(&sensible, count),
            Wanted::BestBut(banned, count) => {
                tree.root.banned = *banned;
                tree.best_guesses(&sensible, count)
            }
        };
        let guess = |square| {
            let wins = tree.position.cell(square).class(game.to_move()) == Class::Five;
            let value = if wins { WIN - 1 } else { tree.static_value() };
            Variation { value, line: alloc::vec![square] }
        };
        let mut search = Search {
            variations: moves.iter().copied().map(guess).collect(),
            values_with_luck: alloc::vec![0; moves.len()],
            tree,
            fixed_moves,
            index: 0,
            depth: 0,
            window: (-INFINITE, INFINITE),
            proven_at: None,
        };
        search.start_line();
        search
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.tree.meter.nodes
    }

    /// The number of finished iterations.
    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    /// The lines so far, in no particular order.
    pub(crate) fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// How many of the lines, from the first, the present iteration has finished.
    pub(crate) fn lines_finished(&self) -> usize {
        self.index
    }

    /// Divides the moves with other threads from now on.
    #[cfg(feature = "std")]
    pub(crate) fn share(&mut self) {
        self.tree.root.style.is_shared = true;
    }

    /// Whether more iterations have nothing to add.
    pub(crate) fn is_exhausted(&self) -> bool {
        // After a proof, a while is spent on finding a shorter win or a longer defence.
        let longest = self.variations.iter().map(|found| WIN - found.value.abs()).max();
        let is_settled = self.proven_at.is_some_and(|nodes| {
            longest <= Some(self.depth as i32 + 2) || self.nodes() > 2 * nodes + 20_000
        });
        is_settled || self.depth >= MAX_DEPTH
    }

    /// Searches until `pause_at` nodes in all, or to the end of an iteration, and says which:
    /// true for the end of an iteration.
    pub(crate) fn advance(&mut self, table: &TranspositionTable, pause_at: u64) -> bool {
        self.tree.meter.pause_at = pause_at;
        loop {
            let value = self.tree.run(table);
            self.adopt_improvement(value);
            let Some(value) = value else { return false };
            let (alpha, beta) = self.window;
            let had_win = is_proven(alpha) && alpha > 0;
            if value >= beta || value <= alpha && alpha > -INFINITE && !had_win {
                self.widen_window(value);
                continue;
            }
            self.values_with_luck[self.index] = value;
            self.index = (self.index + 1) % self.variations.len();
            if self.index == 0 {
                self.depth += 1;
                let is_all_proven = self.variations.iter().all(|found| is_proven(found.value));
                self.proven_at = is_all_proven.then(|| self.proven_at.unwrap_or(self.nodes()));
            }
            self.start_line();
            if self.index == 0 {
                return true;
            }
        }
    }

    /// Takes over the root's new best move. `finished` is the root's value if it has one.
    fn adopt_improvement(&mut self, finished: Option<i32>) {
        // A losing move is the best only once all others have been tried.
        let is_usable =
            |found: &mut Variation| finished.is_some() || !value::is_hopeless(found.value);
        let Some(mut found) = self.tree.root.improved.take_if(is_usable) else { return };
        if !self.fixed_moves && finished.is_some_and(|value| !is_proven(value)) {
            found.value = unproven(found.value);
        }
        let rank = self.variations.iter().position(|old| old.line[0] == found.line[0]);
        self.variations.swap(self.index, rank.unwrap_or(self.index));
        // A move that has overshot its window comes without the replies, so keep those known.
        let known = &self.variations[self.index].line;
        if !is_proven(found.value) && known.starts_with(&found.line) {
            found.line.clone_from(known);
        }
        if !self.fixed_moves && (finished.is_some() || self.depth == 0) {
            // The later lines are stale or mere guesses, and none of their moves beat this one.
            for later in &mut self.variations[self.index + 1..] {
                if !is_proven(later.value) {
                    later.value = later.value.min(found.value);
                }
            }
        }
        self.variations[self.index] = found;
    }

    fn start_line(&mut self) {
        let (root, last) = (&mut self.tree.root, &self.variations[self.index]);
        if self.fixed_moves {
            root.only = Some(last.line[0]);
        } else {
            root.excluded.clone_from(&root.banned);
            root.excluded.extend(self.variations[..self.index].iter().map(|found| found.line[0]));
        }
        let centre = self.values_with_luck[self.index];
        self.window = if is_proven(last.value) && last.value > 0 {
            // Only a shorter win may replace a proven one.
            (last.value, INFINITE)
        } else if self.depth < 3 || is_decisive(centre) {
            (-INFINITE, INFINITE)
        } else {
            (centre - ASPIRATION, centre + ASPIRATION)
        };
        self.start_window();
    }

    fn widen_window(&mut self, value: i32) {
        let (alpha, beta) = self.window;
        let reach = |bound: i32| {
            if bound.abs() > eval::MAX_VALUE { bound.signum() * INFINITE } else { bound }
        };
        let growth = (beta - alpha).min(eval::MAX_VALUE) / 2;
        self.window = if is_proven(value) && value > 0 {
            (value - 1, INFINITE)
        } else if is_decisive(value) {
            (-INFINITE, INFINITE)
        } else if value >= beta {
            (alpha, reach(value.max(-eval::MAX_VALUE) + growth))
        } else {
            (reach(value.min(eval::MAX_VALUE) - growth), beta)
        };
        self.start_window();
    }

    fn start_window(&mut self) {
        let depth = margins::iteration_depth(self.depth as i32 + 1);
        let first = self.variations[self.index].line[0];
        self.tree.start(depth, self.window.0, self.window.1, Some(first));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rule;

    /// The nodes that the first of `count` searches needs for a depth, as they take turns on a table.
    fn nodes_of_first(game: &Game, count: usize, is_shared: bool) -> u64 {
        let (table, style) =
            (TranspositionTable::new(1 << 20).unwrap(), Style { is_shared, ..Style::EXACT });
        let mut searches: Vec<_> =
            (0..count).map(|_| Search::new(game, Wanted::Best(1), style)).collect();
        while searches[0].depth() < 10 {
            for search in &mut searches {
                search.advance(&table, search.nodes() + 1);
            }
        }
        searches[0].nodes()
    }

    #[test]
    fn two_shared_searches_divide_the_work() {
        let games = ["h8i9j7", "h8h9k11", "d4f5e7g6", "l12j11k9i10m10"]
            .map(|moves| Game::from_moves(moves, 15, Rule::Freestyle).unwrap());
        let total = |count, is_shared| -> u64 {
            games.iter().map(|game| nodes_of_first(game, count, is_shared)).sum()
        };
        let (alone, in_step, shared) = (total(1, false), total(2, false), total(2, true));
        assert_eq!(total(1, true), alone);
        assert!(shared < alone.min(in_step) * 8 / 10, "{shared} against {alone} and {in_step}");
    }
}
