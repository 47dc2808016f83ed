# shellcheck shell=bash
# Formats and lints the fuzz targets. tools/release/fuzz.sh runs them.
# Nothing is linked, so libFuzzer need not be compiled.
export CUSTOM_LIBFUZZER_PATH=/unused/libfuzzer.a
for manifest in */fuzz/Cargo.toml; do
    cargo fmt --manifest-path "$manifest" --check
    cargo clippy --locked --manifest-path "$manifest" --target-dir target/fuzz-lint -- -D warnings
done
