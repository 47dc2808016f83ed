# shellcheck shell=bash
# The core without std: its search tests here, and a build for a target that has no std at all.
source tools/install.sh
target=thumbv7em-none-eabihf

cargo clippy --locked -p gomoku-core --no-default-features --all-targets -- -D warnings
cargo test --locked -p gomoku-core --no-default-features --test search

build=(build --locked -p gomoku-core --no-default-features --features serde --target "$target")
if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || rustup target add "$target"; then
    cargo "${build[@]}"
else
    # Without rustup's targets, build core and alloc from conda-forge's copy of their source.
    prefix=$TOOL_CACHE/rust-with-source
    [ -x "$prefix/bin/cargo" ] || micromamba create -q -y -p "$prefix" -c conda-forge rust=1.96 rust-src=1.96
    PATH=$prefix/bin:$PATH RUSTC_BOOTSTRAP=1 \
        cargo "${build[@]}" -Zbuild-std=core,alloc --target-dir target/build-std
fi
