//! The PSQ reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_core_fuzz::check_reader("Piskvorky 15x15", data));
