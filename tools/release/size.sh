# shellcheck shell=bash
# The C library with each choice of features: it lints, it stays small, and it plays every line length.
source tools/install.sh
need_apt cmake g++ make

for features in '' records training; do
    cargo clippy --locked -p gomoku-ffi --no-default-features --features "$features" -- -D warnings
done

# Usage: install_within NAME BYTES [OPTION...]
install_within() {
    work=$PWD/target/c/$1
    rm -rf "$work"
    cmake -DPREFIX="$work" "${@:3}" -P gomoku-ffi/install.cmake >/dev/null
    [[ $(readelf -d "$work/lib/libgomoku.so") == *'soname: [libgomoku.so.1]'* ]]
    strip -o "$work/stripped.so" "$work/lib/libgomoku.so"
    bytes=$(wc -c <"$work/stripped.so")
    echo "the $1 library, stripped: $bytes bytes, or $(gzip -9c "$work/stripped.so" | wc -c) gzipped"
    [ "$bytes" -lt "$2" ]
}

install_within whole 4100000
install_within smallest 3000000 -DGOMOKU_RECORDS=OFF -DGOMOKU_TRAINING=OFF
nm -D --defined-only "$work/stripped.so" >"$work/exported"
if grep -E 'gomoku_(record|explorer|vector_env|batch|mcts)_' "$work/exported"; then exit 1; fi

c++ -std=c++17 -Wall -Wextra -Werror gomoku-ffi/tests/cpp/smallest.cpp -o "$work/plays" \
    -I"$work/include" -L"$work/lib" -Wl,-rpath,"$work/lib" -lgomoku
"$work/plays"
