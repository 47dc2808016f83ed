# shellcheck shell=bash
# Everything that needs only Rust: format, lints and tests. The build itself runs clippy, with warnings
# denied, and interfaces.sh checks the API docs.
source tools/programs.sh
cargo fmt --all --check
for manifest in */fuzz/Cargo.toml examples/bare-metal/Cargo.toml; do
    cargo fmt --manifest-path "$manifest" --check
done
build_programs
cargo_for_tests test -q --no-fail-fast "${workspace[@]}"
cargo_for_tests check -q -p gomoku-core --no-default-features
