//! Derives the pattern tables from the rules, so that no shape is listed by hand and
//! nothing is computed at start-up. `src/pattern/tables.rs` describes each table.

mod line;
#[path = "../src/pattern/shape.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod shape;

use std::collections::HashMap;
use std::{env, fs, path::Path};

use line::{Cell, Goal, Line, REACH};
use shape::{Class, Shape};

type Half = [Cell; REACH];

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=src/pattern/shape.rs");
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let write = |name: &str, bytes: Vec<u8>| fs::write(Path::new(&folder).join(name), bytes);

    let mut halves: Vec<Half> = (0..1024).map(|bits| half(bits, 1, false)).collect();
    halves.sort_unstable();
    halves.dedup();
    write("before.rs", format!("{:?}", half_offsets(&halves, true, halves.len())).into())?;
    write("after.rs", format!("{:?}", half_offsets(&halves, false, 1)).into())?;
    write("goal_stride.rs", halves.len().pow(2).to_string().into())?;
    write("shapes.bin", shapes(&halves))?;
    write("classes.bin", classes())
}

/// Ten bits of a line as the side with code `own` sees them, from the point outwards.
/// Nothing behind the first obstacle matters.
fn half(bits: usize, own: usize, reversed: bool) -> Half {
    let mut cells = [Cell::Edge; REACH];
    for (distance, cell) in cells.iter_mut().enumerate() {
        let at = if reversed { REACH - 1 - distance } else { distance };
        *cell = match bits >> (2 * at) & 3 {
            0 => Cell::Empty,
            3 => Cell::Edge,
            code if code == own => Cell::Own,
            _ => Cell::Other,
        };
        if matches!(*cell, Cell::Edge | Cell::Other) {
            break;
        }
    }
    cells
}

fn half_offsets(halves: &[Half], reversed: bool, stride: usize) -> Vec<usize> {
    let offset = |bits, own| {
        stride * halves.binary_search(&half(bits, own, reversed)).expect("every half is listed")
    };
    (0..1024).map(|bits| offset(bits, 1) | offset(bits, 2) << 16).collect()
}

fn shapes(halves: &[Half]) -> Vec<u8> {
    let mut table = Vec::new();
    for goal in Goal::ALL {
        let mut known = HashMap::new();
        for before in halves {
            for after in halves {
                table.push(Line::new(before, after).shape(goal, &mut known) as u8);
            }
        }
    }
    assert!(table.len() <= 1 << 16);
    table.resize(1 << 16, 0);
    table
}

fn classes() -> Vec<u8> {
    let class_of = |key: usize| {
        let mut shapes = [0, 4, 8, 12].map(|shift| Shape::ALL[key >> shift & 15]);
        shapes.sort_unstable();
        class(shapes) as u8
    };
    (0..1 << 16).map(class_of).collect()
}

/// The class of four shapes, given weakest first.
fn class(shapes: [Shape; 4]) -> Class {
    let fours =
        shapes.iter().filter(|shape| matches!(shape, Shape::Four | Shape::OpenFour)).count();
    let threes = shapes.iter().filter(|shape| shape.is_open_three()).count();
    match shapes[3] {
        Shape::Five => Class::Five,
        Shape::Foul => Class::Foul,
        _ if fours > 1 => Class::DoubleFour,
        Shape::OpenFour => Class::OpenFour,
        Shape::Four if threes > 0 => Class::FourThree,
        Shape::Four if shapes[2] >= Shape::NarrowOpenTwo => Class::FourPlus,
        Shape::Four => Class::Four,
        _ if threes > 1 => Class::DoubleThree,
        _ if threes > 0 => Class::OpenThree,
        _ => Class::Quiet,
    }
}
