//! The Gomocup protocol behind `pbrain-gomoku`, as a library so that it can be tested and fuzzed.

pub mod protocol;
