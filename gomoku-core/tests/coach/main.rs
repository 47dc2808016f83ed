//! The solver, hints, threats, review and pictures, through the public API.

#[path = "../common/mod.rs"]
mod common;
mod hints;
mod review;
mod solver;
mod svg;
mod threats;
