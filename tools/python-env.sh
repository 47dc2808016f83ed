# shellcheck shell=bash
# Helpers for the scripts that build and test the Python package.
source tools/install.sh

# Activates a virtual environment with the named dependency groups of gomoku-py/pyproject.toml.
need_python() {
    local group project=gomoku-py/pyproject.toml
    need_venv python
    for group in "$@"; do
        cmp -s "$project" "$VIRTUAL_ENV/$group.toml" && continue
        pip install -q --no-compile 'pip>=25.1'
        pip install -q --no-compile --group "$project:$group"
        cp "$project" "$VIRTUAL_ENV/$group.toml"
    done
}

# Builds the wheel of gomoku-py, or of the folder given second, with the given cargo profile and
# puts its contents on PYTHONPATH. They stay under target/, so that checkouts which share the
# environment do not test each other's build.
build_package() {
    local built=$PWD/target/python/$1
    rm -rf "$built"
    maturin build -q --locked --profile "$1" -m "${2:-gomoku-py}/Cargo.toml" --out "$built"
    python -m zipfile --extract "$built"/*.whl "$built/site"
    export PYTHONPATH=$built/site
}
