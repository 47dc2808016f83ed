# shellcheck shell=bash

# Activates a virtual environment with PyTorch, and builds the trainer of the given checkout in it.
need_trainer() {
    source "$1/tools/install.sh"
    local venv=$TOOL_CACHE/train-venv
    python3 -c 'import ensurepip' 2>/dev/null || need_apt python3-venv
    [ -x "$venv/bin/python" ] || python3 -m venv "$venv"
    export VIRTUAL_ENV=$venv PATH=$venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1
    pip install -q 'maturin~=1.16'
    RUSTFLAGS="-C target-cpu=native" \
        maturin develop -q --release --locked --target-dir "$1/target/train" -m "$1/tools/train/Cargo.toml"
}
