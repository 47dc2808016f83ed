# shellcheck shell=bash
# Lints the fuzz targets, then runs those named in FUZZ_TARGETS (default all) for FUZZ_SECONDS
# each (default 15).
for manifest in */fuzz/Cargo.toml; do
    # Nothing is linked, so libFuzzer need not be compiled.
    CUSTOM_LIBFUZZER_PATH=/unused/libfuzzer.a \
        cargo clippy --locked --manifest-path "$manifest" --target-dir target/fuzz-lint -- -D warnings
done

command -v cargo-fuzz >/dev/null || cargo install --locked cargo-fuzz
# The sanitizer flags are unstable; this lets the stable compiler take them.
export RUSTC_BOOTSTRAP=1
# The protocol asks how large a table it could have. Refuse as a small machine would, and do not abort.
declare -A sanitizer=([protocol]=allocator_may_return_null=1:max_allocation_size_mb=512)

declare -A folders
for folder in */fuzz; do
    for target in $(cargo fuzz list --fuzz-dir "$folder"); do folders[$target]=$folder; done
done

for target in ${FUZZ_TARGETS:-${!folders[@]}}; do
    folder=${folders[$target]:?is not a fuzz target}
    options=(-max_total_time="${FUZZ_SECONDS:-15}" -timeout=20 -verbosity=0 -print_final_stats=1)
    [ ! -f "$folder/records.dict" ] || options+=(-dict="$folder/records.dict")
    ASAN_OPTIONS=${sanitizer[$target]:-} \
        cargo fuzz run --fuzz-dir "$folder" --target-dir target/fuzz "$target" -- "${options[@]}"
done
