//! The teacher's search of one position, which pauses whenever it needs the network.
//!
//! The root samples moves with Gumbel noise and halves them (Danihelka and others, "Policy
//! improvement by planning with Gumbel", 2022). Below it, PUCT chooses. Values run from -1 to 1.

use std::ops::Range;

use gomoku_core::Point;
use gomoku_core::internals::{Turn, Walker};
use rand::RngExt;

use crate::played::{DISCOUNT, result};
use crate::{Dice, SIZE, softmax};

/// How many of the root's moves are visited how often, round by round.
const ROUNDS: [(usize, usize); 3] = [(8, 2), (4, 4), (2, 8)];
/// Rounds are added, up to this many in all, while the leading move has had few visits.
const MOST_ROUNDS: usize = 7;
const EXTRA_ROUND: (usize, usize) = (2, 4);
/// The logits that a unit of value is worth at the root.
const VALUE_WEIGHT: f32 = 15.0;
/// A root move this many logits behind the best is not visited.
const HOPELESS: f32 = 6.0;
/// Flattens the policy, which would otherwise sharpen with every generation.
const TEMPERATURE: f32 = 1.25;
/// How many moves a node below the root keeps.
const WIDTH: usize = 12;
const EXPLORATION: f32 = 1.25;
/// How much worse than its node an unvisited move is taken to be.
const DOUBT: f32 = 0.1;

/// The network's opinion of a position.
#[derive(Clone, Copy)]
pub struct Opinion<'a> {
    pub value: f32,
    /// By point index.
    pub logits: &'a [f32],
}

struct Node {
    edges: Range<usize>,
    opinion: f32,
    /// The opinion and the visited moves together.
    value: f32,
}

struct Edge {
    point: Point,
    logit: f32,
    prior: f32,
    visits: f32,
    /// To the side that makes the move, once it has been visited.
    value: f32,
    is_exact: bool,
    child: Option<usize>,
    /// The move itself and the forced ones after it.
    plies: i32,
}

impl Edge {
    fn is_lost(&self) -> bool {
        self.is_exact && self.value < 0.0
    }
}

pub struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The Gumbel noise of each root move.
    luck: Vec<f32>,
    rounds: usize,
    /// The root moves yet to visit in this round.
    queue: Vec<usize>,
    /// The edges from the root to where the walker stands.
    path: Vec<usize>,
}

impl Tree {
    /// The walker stands at an open position.
    pub fn new(walker: &Walker, opinion: Opinion, dice: &mut Dice) -> Tree {
        let gumbel = |_| -(-dice.random_range(1e-9..0.999_999f32).ln()).ln();
        let luck = walker.choices().iter().map(gumbel).collect();
        let (nodes, edges, queue, path) = Default::default();
        let mut tree = Tree { nodes, edges, luck, rounds: 0, queue, path };
        tree.add_node(walker, opinion, usize::MAX);
        tree
    }

    /// Walks to a position that needs an [opinion](Tree::hear), or says that the search is over.
    pub fn ask(&mut self, walker: &mut Walker) -> bool {
        while let Some(mut at) = self.next_root_move() {
            while !self.edges[at].is_exact {
                self.path.push(at);
                let Some(child) = self.follow(walker, at) else {
                    if !self.edges[at].is_exact {
                        return true;
                    }
                    break;
                };
                at = self.select(child);
            }
            // A known draw is not walked, and still counts as a visit.
            self.edges[at].visits += f32::from(self.path.last() != Some(&at));
            self.back_up(walker);
        }
        false
    }

    /// Takes the opinion asked for, and returns to the root.
    pub fn hear(&mut self, walker: &mut Walker, opinion: Opinion) {
        self.edges[self.path[self.path.len() - 1]].child = Some(self.nodes.len());
        self.add_node(walker, opinion, WIDTH);
        self.back_up(walker);
    }

    /// The move to play.
    pub fn choice(&self) -> Point {
        self.edges[self.ranking()[0]].point
    }

    /// The root's value and improved policy.
    pub fn finding(&self) -> (f32, Vec<(Point, f32)>) {
        let edges = &self.edges[self.nodes[0].edges.clone()];
        let shares = softmax(edges.iter().map(|edge| self.merit(edge)));
        let mean = edges.iter().zip(&shares).map(|(edge, p)| p * self.root_value(edge)).sum();
        let policy = edges.iter().map(|edge| edge.point).zip(shares).collect();
        (self.exact_value(0).unwrap_or(mean), policy)
    }

    fn add_node(&mut self, walker: &Walker, opinion: Opinion, width: usize) {
        let logit = |&point: &Point| (point, opinion.logits[point.index(SIZE)] / TEMPERATURE);
        let mut moves: Vec<_> = walker.choices().iter().map(logit).collect();
        if moves.len() > width {
            moves.select_nth_unstable_by(width, |a, b| b.1.total_cmp(&a.1));
            moves.truncate(width);
        }
        let priors = softmax(moves.iter().map(|&(_, logit)| logit));
        let edges = self.edges.len()..self.edges.len() + moves.len();
        self.nodes.push(Node { edges, opinion: opinion.value, value: opinion.value });
        self.edges.extend(moves.into_iter().zip(priors).map(|((point, logit), prior)| {
            let (visits, value, is_exact, child, plies) = Default::default();
            Edge { point, logit, prior, visits, value, is_exact, child, plies }
        }));
    }

    fn root_value(&self, edge: &Edge) -> f32 {
        if edge.visits > 0.0 { edge.value } else { self.nodes[0].value - DOUBT }
    }

    /// A root move's logit in the improved policy. A known result counts double.
    fn merit(&self, edge: &Edge) -> f32 {
        edge.logit + VALUE_WEIGHT * self.root_value(edge) * if edge.is_exact { 2.0 } else { 1.0 }
    }

    /// The root's moves that are not hopeless, best first with their luck.
    fn ranking(&self) -> Vec<usize> {
        let merit = |at: usize| self.merit(&self.edges[at]);
        let least = self.nodes[0].edges.clone().map(merit).fold(f32::MIN, f32::max) - HOPELESS;
        let mut ranking: Vec<_> = self.nodes[0].edges.clone().collect();
        ranking.retain(|&at| merit(at) >= least);
        ranking.sort_by(|&a, &b| (merit(b) + self.luck[b]).total_cmp(&(merit(a) + self.luck[a])));
        ranking
    }

    fn next_root_move(&mut self) -> Option<usize> {
        if self.exact_value(0).is_some() {
            return None;
        }
        if self.queue.is_empty() {
            let ranking = self.ranking();
            let is_unsure = self.edges[ranking[0]].visits < 4.0 && self.rounds < MOST_ROUNDS;
            let round = ROUNDS.get(self.rounds).or(is_unsure.then_some(&EXTRA_ROUND));
            let &(moves, visits) = round?;
            self.queue = ranking[..moves.min(ranking.len())].repeat(visits);
            self.rounds += 1;
        }
        self.queue.pop()
    }

    /// Plays an edge's move and the forced ones after it, and gives its node if it has one.
    fn follow(&mut self, walker: &mut Walker, at: usize) -> Option<usize> {
        let edge = &mut self.edges[at];
        walker.play(edge.point);
        if edge.child.is_some() && edge.plies == 1 {
            return edge.child;
        }
        edge.plies = 1;
        let result = loop {
            match walker.turn() {
                Turn::Open => return edge.child,
                Turn::Forced(block) => walker.play(block),
                decided => break result(decided),
            }
            edge.plies += 1;
        };
        (edge.value, edge.is_exact) = (result * (-DISCOUNT).powi(edge.plies), true);
        None
    }

    fn select(&self, node: usize) -> usize {
        let node = &self.nodes[node];
        let open = || node.edges.clone().filter(|&at| !self.edges[at].is_lost());
        let visits: f32 = open().map(|at| self.edges[at].visits).sum();
        let priors: f32 = open().map(|at| self.edges[at].prior).sum();
        let curiosity = EXPLORATION * (visits + 1.0).sqrt() / priors.max(1e-9);
        let score = |at: usize| {
            let edge = &self.edges[at];
            let value = if edge.visits > 0.0 { edge.value } else { node.value - DOUBT };
            value + curiosity * edge.prior / (edge.visits + 1.0)
        };
        open().max_by(|&a, &b| score(a).total_cmp(&score(b))).expect("the node is undecided")
    }

    /// A node's value if one of its moves is known to win, or all of them are known.
    fn exact_value(&self, node: usize) -> Option<f32> {
        let edges = &self.edges[self.nodes[node].edges.clone()];
        let best = edges.iter().filter(|e| e.is_exact).map(|e| e.value).reduce(f32::max)?;
        (best > 0.0 || edges.iter().all(|edge| edge.is_exact)).then_some(best)
    }

    fn back_up(&mut self, walker: &mut Walker) {
        while let Some(at) = self.path.pop() {
            if let Some(child) = self.edges[at].child {
                let exact = self.exact_value(child);
                let value = exact.unwrap_or_else(|| self.revalue(child));
                let edge = &mut self.edges[at];
                edge.value = value * (-DISCOUNT).powi(edge.plies);
                edge.is_exact = exact.is_some();
            }
            self.edges[at].visits += 1.0;
            (0..self.edges[at].plies).for_each(|_| walker.undo());
        }
        self.revalue(0);
    }

    /// Lost moves are left out of the mean, and discredit the opinion by their share of the policy.
    fn revalue(&mut self, node: usize) -> f32 {
        let node = &mut self.nodes[node];
        let (mut total, mut visits) = (node.opinion, 1.0);
        for edge in &self.edges[node.edges.clone()] {
            if edge.is_lost() {
                total -= edge.prior * (node.opinion + 1.0);
            } else {
                (total, visits) = (total + edge.visits * edge.value, visits + edge.visits);
            }
        }
        node.value = total / visits;
        node.value
    }
}
