//! The solver, hints, threats, review and pictures, through the public API.

#[path = "../common/mod.rs"]
mod common;
mod svg;
mod threats;
