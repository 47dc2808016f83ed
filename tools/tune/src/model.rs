//! The tables as sums of shared factors, so that a rare combination borrows from common ones.
//!
//! A *weight* is a number in the engine's tables, in the order of its weights file. Values and
//! urges are both in natural logarithms until they are written.

use std::collections::HashMap;

use gomoku_core::tuning::{
    COMBOS, HEADER, OFFSETS, SIDES, SITUATIONS, URGE_UNIT, VALUE_UNIT, combo_shapes,
};

/// A combination's four weights.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Column {
    Moving,
    Waiting,
    Attack,
    Defence,
}

const COLUMNS: [Column; 4] = [Column::Moving, Column::Waiting, Column::Attack, Column::Defence];
/// The greatest shape of a point with no stone of its colour nearby.
const LONE: u8 = 2;

pub const fn combo_weight(side: usize, combo: u16, column: Column) -> usize {
    (side * COMBOS + combo as usize) * COLUMNS.len() + column as usize
}

pub const fn situation_weight(side: usize, situation: usize) -> usize {
    combo_weight(SIDES, 0, Column::Moving) + side * SITUATIONS + situation
}

pub const fn nearness_weight(age: usize, offset: usize) -> usize {
    situation_weight(SIDES, 0) + age * OFFSETS + offset
}

pub const WEIGHTS: usize = nearness_weight(2, 0);

/// A factor belongs to one side or, with `None`, to all.
#[derive(PartialEq, Eq, Hash)]
enum Factor {
    Shapes(Option<usize>, Column, Vec<u8>),
    Situation(Option<usize>, usize),
    SituationBit(usize),
    Nearness(usize, usize, usize),
}

pub struct Model {
    pub factors: Vec<f32>,
    /// The size of each factor's learning step: small where a position holds it many times.
    pub steps: Vec<f32>,
    /// How strongly each factor is pulled to zero: most where it rests on the fewest positions.
    pub decays: Vec<f32>,
    /// For each weight, the factors that add up to it.
    terms: Vec<Vec<u32>>,
    numbers: HashMap<Factor, u32>,
}

impl Model {
    /// All weights zero.
    pub fn new() -> Model {
        let mut model = Model {
            factors: Vec::new(),
            steps: Vec::new(),
            decays: Vec::new(),
            terms: vec![Vec::new(); WEIGHTS],
            numbers: HashMap::new(),
        };
        let combos = combo_shapes();
        for side in 0..SIDES {
            for (combo, shapes) in (0..).zip(&combos) {
                COLUMNS.iter().for_each(|&column| model.add_combo(side, combo, *shapes, column));
            }
            for situation in 0..SITUATIONS {
                let weight = situation_weight(side, situation);
                model.add(weight, Factor::Situation(None, situation), 1.0, 1.0);
                model.add(weight, Factor::Situation(Some(side), situation), 0.5, 4.0);
                for bit in (0..=8).filter(|bit| (situation | 256) >> bit & 1 == 1) {
                    model.add(weight, Factor::SituationBit(bit), 1.0, 0.1);
                }
            }
        }
        for (age, offset) in (0..2).flat_map(|age| (0..OFFSETS).map(move |at| (age, at))) {
            let (x, y) = (offset / 8, offset % 8);
            model.add(
                nearness_weight(age, offset),
                Factor::Nearness(age, x.min(y), x.max(y)),
                2.0,
                1.0,
            );
        }
        model
    }

    /// Weights that only know that longer and more open lines are better.
    pub fn crude() -> Model {
        const RANKS: [u8; 16] = [0, 0, 0, 1, 2, 4, 5, 6, 6, 8, 16, 20, 20, 40, 0, 40];
        let mut model = Model::new();
        for (column, scale) in COLUMNS.into_iter().zip([0.0075, 0.005, 0.14, 0.1]) {
            for (shape, rank) in (0..).zip(RANKS) {
                if let Some(&at) = model.numbers.get(&Factor::Shapes(None, column, vec![shape])) {
                    model.factors[at as usize] = scale * f32::from(rank);
                }
            }
        }
        model
    }

    fn add_combo(&mut self, side: usize, combo: u16, shapes: [u8; 4], column: Column) {
        let is_value = matches!(column, Column::Moving | Column::Waiting);
        // Were lone points worth anything, values would grow with the size of the board.
        if is_value && shapes[3] <= LONE {
            return;
        }
        let weight = combo_weight(side, combo, column);
        for subset in 1..16_u32 {
            let part: Vec<_> =
                (0..4).filter(|at| subset >> at & 1 == 1).map(|at| shapes[at]).collect();
            let strongest = part[part.len() - 1];
            // Of the triples, only the strongest is a factor.
            if part.len() == 3 && subset != 0b1110 || is_value && strongest <= LONE {
                continue;
            }
            let (step, decay) = if is_value { (0.05, 30.0) } else { (0.7, 0.5) };
            let decay = decay * [0.05, 0.5, 1.0, 2.0][part.len() - 1];
            self.add(
                weight,
                Factor::Shapes(Some(side), column, part.clone()),
                step / 2.0,
                6.0 * decay,
            );
            self.add(weight, Factor::Shapes(None, column, part), step, decay);
        }
    }

    fn add(&mut self, weight: usize, factor: Factor, step: f32, decay: f32) {
        let number = *self.numbers.entry(factor).or_insert_with(|| {
            self.factors.push(0.0);
            self.steps.push(step);
            self.decays.push(decay);
            self.factors.len() as u32 - 1
        });
        self.terms[weight].push(number);
    }

    pub fn weights(&self) -> Vec<f32> {
        let sum = |terms: &Vec<u32>| terms.iter().map(|&at| self.factors[at as usize]).sum();
        self.terms.iter().map(sum).collect()
    }

    /// The gradient by factor, from that by weight.
    pub fn factor_gradient(&self, by_weight: &[f32]) -> Vec<f32> {
        let mut gradient = vec![0.0; self.factors.len()];
        for (terms, &slope) in self.terms.iter().zip(by_weight).filter(|(_, slope)| **slope != 0.0)
        {
            terms.iter().for_each(|&at| gradient[at as usize] += slope);
        }
        gradient
    }

    /// The engine's weights file.
    pub fn to_file(&self) -> Vec<u8> {
        let number = |(at, weight): (usize, f32)| {
            let is_urge = at >= nearness_weight(0, 0)
                || at < situation_weight(0, 0) && at % COLUMNS.len() >= Column::Attack as usize;
            let unit = if is_urge { URGE_UNIT } else { VALUE_UNIT };
            // The search adds four urges within 16 bits.
            ((weight * unit as f32).round().clamp(-4000.0, 4000.0) as i16).to_le_bytes()
        };
        HEADER
            .iter()
            .copied()
            .chain(self.weights().into_iter().enumerate().flat_map(number))
            .collect()
    }
}
