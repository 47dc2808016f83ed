//! Any bytes as a record: telling the encoding and the format.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_core_fuzz::check_reader("", data));
