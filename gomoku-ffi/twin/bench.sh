#!/usr/bin/env bash
# Times a play and an undo in Rust and through libgomoku.so, and measures the stripped library.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$PWD/target/c
cmake -DPREFIX="$work/prefix" -P gomoku-ffi/install.cmake >/dev/null
cargo build --quiet --locked --release -p gomoku-ffi --example twin --target-dir target
cc -O2 gomoku-ffi/twin/twin.c -o "$work/twin" \
    -I"$work/prefix/include" -L"$work/prefix/lib" -Wl,-rpath,"$work/prefix/lib" -lgomoku

awk -v rust="$(target/release/examples/twin time)" -v c="$("$work/twin" time)" \
    'BEGIN { printf "play and undo: Rust %s ns, C %s ns, ratio %.2f\n", rust, c, c / rust }'
strip -o "$work/stripped.so" "$work/prefix/lib/libgomoku.so"
echo "stripped libgomoku.so: $(wc -c <"$work/stripped.so") bytes"
