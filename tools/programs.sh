# shellcheck shell=bash
# Helpers for the scripts that run the project's own programs and libraries.

# Where build_programs puts them.
# shellcheck disable=SC2034
programs=$(realpath -m "${CARGO_TARGET_DIR:-target}/debug")

# Usage: cargo_for_tests COMMAND [ARGUMENT...]
# Every build for the tests has these settings, so that nothing is compiled twice. It lints too.
cargo_for_tests() {
    RUSTC_WORKSPACE_WRAPPER=$PWD/tools/rustc-for-tests.sh CARGO_INCREMENTAL=0 \
        PYO3_NO_PYTHON=1 PYO3_BUILD_EXTENSION_MODULE=1 cargo "$1" --locked "${@:2}"
}

# A crate's features depend on which others are built with it, so these always go together.
workspace=(--workspace --exclude gomoku-train --exclude 'gomoku-js*')

# Builds the programs, the C library, Python's module, and Rust's tests and benchmarks, once in a run.
build_programs() {
    (
        flock 9
        if [ -e "$RUN_FOLDER/begun" ]; then
            [ -e "$RUN_FOLDER/built" ] || { echo "the build failed in another part" >&2 && exit 1; }
        else
            touch "$RUN_FOLDER/begun"
            cargo_for_tests build -q "${workspace[@]}" --all-targets && touch "$RUN_FOLDER/built"
        fi
    ) 9>"$RUN_FOLDER/build"
}

# Usage: serve PROGRAM FOLDER
# Starts the web game with its files in FOLDER. Sets `server` to its process and `site` to its address.
# shellcheck disable=SC2034
serve() {
    mkfifo "$2/greeting"
    "$1" --port 0 --coach-nodes 3000 --db "$2/scores.db" >"$2/greeting" &
    server=$!
    read -r _ _ _ site <"$2/greeting"
}
