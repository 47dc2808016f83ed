# shellcheck shell=bash

# Activates a virtual environment with PyTorch, and builds the trainer of the given checkout in it.
need_trainer() {
    source "$1/tools/install.sh"
    need_venv train
    pip install -q 'maturin~=1.16'
    RUSTFLAGS="-C target-cpu=native" \
        maturin develop -q --release --locked --target-dir "$1/target/train" -m "$1/tools/train/Cargo.toml"
}
