//! The REC reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_core_fuzz::check_reader(
    "one\ntwo\n10,10,0\n",
    data
));
