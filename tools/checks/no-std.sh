# shellcheck shell=bash
# The core without std: its search tests here, and a build for a target that has no std at all.
source tools/install.sh

cargo clippy --locked -p gomoku-core --no-default-features --all-targets -- -D warnings
cargo test --locked -p gomoku-core --no-default-features --test search

cargo_for thumbv7em-none-eabihf core,alloc build --locked -p gomoku-core --no-default-features --features serde
