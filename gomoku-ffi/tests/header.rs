//! The committed header is the one that cbindgen writes from today's source.

use std::{env, fs, path::Path};

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let path = root.join("../include/gomoku.h");
    let mut written = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap())
        .with_src(root.join("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut written);
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&path, &written).unwrap();
    }
    assert!(
        fs::read_to_string(&path).unwrap().lines().eq(str::from_utf8(&written).unwrap().lines()),
        "include/gomoku.h is stale: run UPDATE_HEADER=1 cargo test -p gomoku-ffi --test header"
    );
}
