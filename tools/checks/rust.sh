# shellcheck shell=bash
# Everything that needs only Rust: format, lints, tests and API docs.
cargo fmt --all --check
cargo clippy --locked --all-targets -- -D warnings
cargo test --locked
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p gomoku-core --all-features
