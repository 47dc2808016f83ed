# shellcheck shell=bash
# Every Rust dependency that ships has a permissive licence.
source tools/install.sh
PATH=$PATH:$TOOL_CACHE/cargo-deny/bin
if ! command -v cargo-deny >/dev/null; then
    micromamba create -q -y -p "$TOOL_CACHE/cargo-deny" -c conda-forge cargo-deny ||
        cargo install --locked --root "$TOOL_CACHE/cargo-deny" cargo-deny
fi
cargo deny --locked --workspace --all-features check --config tools/release/deny.toml licenses
