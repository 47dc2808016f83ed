//! The reader of move-list files, with their tags and titles.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_core_fuzz::check_reader(
    "[Event \"fuzz\"]\n",
    data
));
