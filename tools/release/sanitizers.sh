# shellcheck shell=bash
# The core's tests with debug assertions, its unsafe code under AddressSanitizer, and its threads
# under ThreadSanitizer.
# The C boundary meets AddressSanitizer in its fuzz target.
cargo test -q --locked -p gomoku-core --features serde

rustup component add rust-src
# The sanitizer flags are unstable; this lets the stable compiler take them.
export RUSTC_BOOTSTRAP=1
host=$(rustc --print host-tuple)

# Usage: under SANITIZER CARGO_ARGUMENT...
under() {
    RUSTFLAGS=-Zsanitizer=$1 \
        cargo test --locked --target "$host" --target-dir "target/$1" -p gomoku-core "${@:2}"
}

# The unit tests leak weights on purpose, to make them static.
ASAN_OPTIONS=detect_leaks=0 under address --lib
under address --test search --test threads
under thread -Zbuild-std --test threads --test batch
