//! Finds the one or two moves after which a position is nearest to a given value.
//!
//! It is successive halving without an end. Each round goes a ply deeper with the few choices that
//! seem nearest, and twice as wide at every lesser depth, so a stop always finds a good answer.

use alloc::{vec, vec::Vec};

use super::any_search::AnySearch;
use crate::game::hash::scramble;
use crate::pattern::{Square, SquareSet};
use crate::search::value::{WIN, is_proven};
use crate::search::{Style, TranspositionTable, Variation, Wanted};
use crate::{Game, Point};

/// How many choices are searched to the round's full depth.
const FINALISTS: usize = 4;
/// A round that ends further than this from the target is done again, twice as wide, ...
const NEAR: i32 = 20;
/// ... up to so many times.
const MAX_WIDENINGS: u32 = 2;
/// The most pairs of moves that are looked at.
const MAX_CHOICES: usize = 8192;
const MAX_ROUNDS: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Balance {
    /// One or two.
    pub(super) stones: usize,
    /// A search's value, for the side to move.
    pub(super) target: i32,
}

impl Balance {
    pub(super) fn is_possible(self, game: &Game, blocked: &SquareSet) -> bool {
        Choices::new(game, self.stones, blocked, 0).next().is_some()
    }

    fn gap(self, choice: &Choice) -> i32 {
        (choice.found.value - self.target).abs()
    }
}

/// Every legal way to place the stones, the likelier first.
struct Choices {
    game: Game,
    stones: usize,
    points: Vec<Point>,
    /// Pairs come by the product of their points' ranks, so that a poor move soon meets a good reply.
    product: usize,
    /// The first point's rank, from 1.
    first: usize,
}

impl Choices {
    fn new(game: &Game, stones: usize, blocked: &SquareSet, dice: u64) -> Choices {
        let guesses = AnySearch::new(game, Wanted::Best(usize::MAX), Style::EXACT, 0);
        let rank = |square| guesses.variations().iter().position(|it| it.line[0] == square);
        let mut points: Vec<_> = game.board().empty_points().collect();
        points.retain(|&point| !blocked.contains(point.into()));
        points.sort_by_cached_key(|&point| {
            let whim = 16 + scramble(dice ^ Square::from(point).index() as u64) % 32;
            rank(point.into()).map_or(u64::MAX, |rank| rank as u64 * whim)
        });
        Choices { game: game.clone(), stones, points, product: 1, first: 0 }
    }

    fn is_legal_pair(&mut self, first: Point, second: Point) -> bool {
        self.game.play(first).is_ok() && {
            let is_legal = self.game.is_legal(second);
            self.game.undo();
            is_legal
        }
    }
}

impl Iterator for Choices {
    type Item = Vec<Square>;

    fn next(&mut self) -> Option<Vec<Square>> {
        let count = self.points.len();
        while self.stones == 1 {
            let point = *self.points.get(self.first)?;
            self.first += 1;
            if self.game.is_legal(point) {
                return Some(vec![point.into()]);
            }
        }
        while self.product <= count * count {
            self.first += 1;
            if self.first > count.min(self.product) {
                (self.product, self.first) = (self.product + 1, 0);
            } else if self.product.is_multiple_of(self.first) && self.product / self.first <= count
            {
                let pair = [self.first, self.product / self.first].map(|at| self.points[at - 1]);
                if self.is_legal_pair(pair[0], pair[1]) {
                    return Some(pair.map(Square::from).into());
                }
            }
        }
        None
    }
}

/// The stones, the play after them, and its value for the side that places the first.
struct Choice {
    found: Variation,
    depth: u32,
}

/// A search of the position after one choice.
struct Look {
    choice: usize,
    search: AnySearch,
    /// The plies from the root to that position.
    plies: i32,
}

pub(super) struct Balancer {
    balance: Balance,
    style: Style,
    memory: usize,
    unseen: Choices,
    choices: Vec<Choice>,
    /// The rounds finished.
    depth: u32,
    /// The depth to which this round is taking choices, and those that wait for it, the next last.
    rung: u32,
    waiting: Vec<usize>,
    widenings: u32,
    look: Option<Look>,
    /// Those of the finished looks.
    nodes: u64,
    /// The last round's finalists, nearest first. Before that, the nearest choice so far.
    variations: Vec<Variation>,
}

impl Balancer {
    /// The balance [is possible](Balance::is_possible).
    pub(super) fn new(
        game: &Game,
        balance: Balance,
        blocked: &SquareSet,
        style: Style,
        memory: usize,
    ) -> Balancer {
        let mut balancer = Balancer {
            balance,
            style,
            memory,
            unseen: Choices::new(game, balance.stones, blocked, style.dice),
            choices: Vec::new(),
            depth: 0,
            rung: 0,
            waiting: Vec::new(),
            widenings: 0,
            look: None,
            nodes: 0,
            variations: Vec::new(),
        };
        balancer.climb();
        balancer.variations.push(balancer.choices[0].found.clone());
        balancer
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes + self.look.as_ref().map_or(0, |look| look.search.nodes())
    }

    pub(super) fn depth(&self) -> u32 {
        self.depth
    }

    pub(super) fn variations(&self) -> &[Variation] {
        &self.variations
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.depth >= MAX_ROUNDS
    }

    #[cfg(feature = "std")]
    pub(super) fn share(&mut self) {
        self.style.is_shared = true;
    }

    /// Searches until `pause_at` nodes in all, or to the end of a round, and says which: true for
    /// the end of a round.
    pub(super) fn advance(&mut self, table: &TranspositionTable, pause_at: u64) -> bool {
        while self.nodes() < pause_at {
            if let Some(look) = &mut self.look {
                let has_deepened = look.search.advance(table, pause_at - self.nodes);
                let is_final = has_deepened && look.search.is_exhausted();
                if is_final || look.search.depth() >= self.rung {
                    self.end_look(is_final);
                }
            } else if let Some(choice) = self.waiting.pop() {
                self.begin_look(choice);
            } else if self.rung <= self.depth {
                self.climb();
            } else {
                let finalists = self.nearest(self.rung, FINALISTS);
                self.rung = 0;
                let is_far = self.balance.gap(&self.choices[finalists[0]]) > NEAR;
                if is_far && self.widenings < MAX_WIDENINGS {
                    self.widenings += 1;
                    continue;
                }
                (self.depth, self.widenings) = (self.depth + 1, 0);
                self.variations =
                    finalists.iter().map(|&at| self.choices[at].found.clone()).collect();
                return true;
            }
        }
        false
    }

    /// Lists the choices that the next rung has to search.
    fn climb(&mut self) {
        self.rung += 1;
        let doublings = self.depth + 1 + self.widenings - self.rung;
        let width = FINALISTS << doublings.min(MAX_CHOICES.ilog2());
        if self.rung == 1 {
            // Only a few points may answer a threat, so the first round tries as many as there are.
            let wanted = width.max(self.unseen.points.len()).min(MAX_CHOICES);
            let (known, fresh) = (self.choices.len(), self.unseen.by_ref());
            let fresh =
                fresh.take(wanted.saturating_sub(known)).map(|line| Variation { value: 0, line });
            self.choices.extend(fresh.map(|found| Choice { found, depth: 0 }));
            self.waiting = (known..self.choices.len()).collect();
        } else {
            self.waiting = self.nearest(self.rung - 1, width);
            self.waiting.retain(|&at| self.choices[at].depth < self.rung);
        }
        self.waiting.reverse();
    }

    /// Up to `count` of the choices that have been searched so deep, nearest to the target first.
    fn nearest(&self, depth: u32, count: usize) -> Vec<usize> {
        let all = self.choices.iter().enumerate().filter(|(_, choice)| choice.depth >= depth);
        let mut ranked: Vec<_> = all.map(|(at, choice)| (self.balance.gap(choice), at)).collect();
        ranked.sort_unstable();
        ranked.into_iter().take(count).map(|(_, at)| at).collect()
    }

    fn begin_look(&mut self, choice: usize) {
        let root = &self.unseen.game;
        let mut game = root.clone();
        for &square in &self.choices[choice].found.line[..self.balance.stones] {
            game.play(square.into()).expect("a choice is legal");
        }
        self.nodes += 1;
        if game.must_pass() {
            game.pass().expect("only a rule with passes can forbid every point");
        }
        let plies = (game.history().len() - root.history().len()) as i32;
        if game.is_over() {
            let won = |winner| if winner == root.to_move() { WIN - plies } else { plies - WIN };
            return self.note(choice, game.winner().map_or(0, won), &[], u32::MAX);
        }
        let search = AnySearch::new(&game, Wanted::Best(1), self.style, self.memory);
        self.look = Some(Look { choice, search, plies });
    }

    fn end_look(&mut self, is_final: bool) {
        let Some(Look { choice, search, plies }) = self.look.take() else { return };
        let Variation { value, line } = &search.variations()[0];
        let value = value - if is_proven(*value) { value.signum() * plies } else { 0 };
        // A line has no way to show a pass.
        let replies = if plies as usize == self.balance.stones { &line[..] } else { &[] };
        let depth = if is_final || is_proven(value) { u32::MAX } else { self.rung };
        self.nodes += search.nodes();
        self.note(choice, if plies % 2 == 0 { value } else { -value }, replies, depth);
    }

    fn note(&mut self, at: usize, value: i32, replies: &[Square], depth: u32) {
        let choice = &mut self.choices[at];
        (choice.found.value, choice.depth) = (value, depth);
        choice.found.line.truncate(self.balance.stones);
        choice.found.line.extend(replies);
        if self.depth == 0 {
            let searched = self.choices[..=at].iter().min_by_key(|it| self.balance.gap(it));
            self.variations = searched.map(|it| it.found.clone()).into_iter().collect();
        }
    }
}
