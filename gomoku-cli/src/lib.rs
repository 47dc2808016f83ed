//! The Gomocup protocol behind `pbrain-gomoku`, as a library so that it can be tested and fuzzed.
//! It is not a public interface.

#[doc(hidden)]
pub mod protocol;
