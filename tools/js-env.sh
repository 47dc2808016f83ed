# shellcheck shell=bash
# Helpers for the scripts that build the npm package.
source tools/install.sh

wasm=wasm32-unknown-unknown
# What cargo builds for the package's two modules.
# shellcheck disable=SC2034
modules=(-p gomoku-js -p gomoku-js-records --target "$wasm")

# Runs a cargo command with the modules' flags, and with a Rust that has their target.
with_wasm_target() {
    local prefix=$TOOL_CACHE/rust-wasm32 path=$PATH
    if [ ! -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ] && ! rustup target add "$wasm" 2>/dev/null; then
        if [ ! -x "$prefix/bin/cargo" ] && ! command -v micromamba >/dev/null; then
            echo "Rust's target $wasm is missing: install rustup or micromamba, which can supply it" >&2
            return 1
        fi
        [ -x "$prefix/bin/cargo" ] || micromamba create -q -y -p "$prefix" -c conda-forge rust=1.96 "rust-std-$wasm=1.96"
        path=$prefix/bin:$PATH
    fi
    # Panic messages name source files, which must not carry the builder's own paths.
    local flags=(-Ctarget-feature=+simd128 "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=")
    PATH=$path CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") "$@"
}

# Usage: finish_package BUILT BINDGEN
# Puts the modules from the folder BUILT into gomoku-js/, with their glue and the package's types.
finish_package() {
    "$2" "$1/gomoku_js.wasm" gomoku-js/js/wasm gomoku
    "$2" "$1/gomoku_js_records.wasm" gomoku-js/js/wasm records
    rm -rf gomoku-js/types
    gomoku-js/node_modules/.bin/tsc -p gomoku-js
    mkdir -p gomoku-js/types/wasm
    cp gomoku-js/js/wasm/{gomoku,records}.d.ts gomoku-js/types/wasm/
}
