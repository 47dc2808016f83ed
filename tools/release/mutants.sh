# shellcheck shell=bash
# Changes the rules, the game, the score and the records one place at a time, and fails if no test
# notices a change. RESUME_MUTANTS=1 skips the changes that earlier runs noticed.
command -v cargo-mutants >/dev/null || cargo install --locked cargo-mutants
# Each job builds in its own copy of the tree, so they must not share a target folder.
unset CARGO_TARGET_DIR
# Ending a test program at its first failure is unstable; this lets the stable compiler allow it.
export RUSTC_BOOTSTRAP=1 CARGO_MUTANTS_JOBS=${CARGO_MUTANTS_JOBS:-$(nproc)}

# Usage: mutate NAME FILES TEST...
mutate() {
    local output=target/mutants/$1 tests=("${@:3}") status=0
    mkdir -p "$output"
    cargo mutants -p gomoku-core --config tools/release/mutants.toml --output "$output" \
        --file "gomoku-core/src/$2" "${tests[@]/#/--cargo-arg=--test=}" \
        ${RESUME_MUTANTS:+--iterate} || status=$?
    # Status 3 means that some changes made a test hang, which counts as noticing them.
    [[ $status == [03] && ! -s $output/mutants.out/missed.txt ]]
}

failed=0
mutate rules '{game/*,rules/*,score.rs}' forced_pass game rules || failed=1
mutate records 'record/**' records || failed=1
exit $failed
