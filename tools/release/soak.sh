# shellcheck shell=bash
# Five thousand quick games, on the stack that the manual promises to be enough.
cargo bench --locked --bench soak
