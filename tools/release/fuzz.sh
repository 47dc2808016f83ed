# shellcheck shell=bash
# Runs every fuzz target for FUZZ_SECONDS (default 15).
command -v cargo-fuzz >/dev/null || cargo install --locked cargo-fuzz
# The sanitizer flags are unstable; this lets the stable compiler take them.
export RUSTC_BOOTSTRAP=1
for folder in */fuzz; do
    for target in $(cargo fuzz list --fuzz-dir "$folder"); do
        cargo fuzz run --fuzz-dir "$folder" "$target" -- -max_total_time="${FUZZ_SECONDS:-15}" -verbosity=0
    done
done
