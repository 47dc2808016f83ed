#!/usr/bin/env bash
# Usage: gomoku-js/build.sh [FOLDER]
# Installs what is missing, builds the package in place, and packs it into FOLDER (default: target/js).
set -euo pipefail
folder=$(realpath -m "${1:-$(dirname "$0")/../target/js}")
cd "$(dirname "$0")/.."
source tools/js-env.sh
need_npm gomoku-js

target=${CARGO_TARGET_DIR:-target}
cargo build -q --locked -p gomoku-bindgen &
bindgen=$!
with_wasm_target cargo build -q --locked "${modules[@]}" --profile wasm --target-dir "$target/wasm"
wait "$bindgen"
finish_package "$target/wasm/$wasm/wasm" "$target/debug/gomoku-bindgen"

mkdir -p "$folder"
echo "$folder/$(cd gomoku-js && npm pack --silent --pack-destination "$folder")"
