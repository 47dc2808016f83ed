#!/usr/bin/env bash
# Cargo compiles the workspace through this for tools/test.sh, which saves minutes in two ways.
# - Clippy lints each crate as it compiles it. `cargo clippy` would go through every dependency again.
# - The core's library, where the tests spend their time, is optimised. A profile would optimise the
#   package's tests too.
flags=(-Dwarnings -Cdebuginfo=0)
if [ "${CARGO_CRATE_NAME:-}" = gomoku_core ]; then
    flags+=(-Ccodegen-units=1 -Cdebug-assertions=off -Coverflow-checks=on)
    [[ " $* " == *" --test "* ]] || flags+=(-Copt-level=3)
elif [ "${CARGO_TARGET_TMPDIR:-}" ]; then
    flags+=(-Copt-level=0)
fi
exec clippy-driver "$@" "${flags[@]}"
