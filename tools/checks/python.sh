# shellcheck shell=bash
# The Python package and every other Python file: format, lints, types, locked names, stubs and tests.
source tools/locks/lock.sh
source tools/programs.sh
source tools/python-env.sh
need_python check

mapfile -t files < <(git ls-files '*.py' '*.pyi')
# Tests need no types. They are told by their folder, or by the framework that they import.
mapfile -t sources < <(grep -LE '^import (unittest|pytest)' "${files[@]}" | grep -v /tests/)
ruff format --check "${files[@]}"
ruff check "${files[@]}"
mypy "${sources[@]}"

python tools/locks/python_items.py | lock python

# The package as its wheel has it. tools/release/python.sh builds the wheel itself.
build_programs
export PYTHONPATH=$PWD/target/python/tests
rm -rf "$PYTHONPATH" && mkdir -p "$PYTHONPATH"
cp -a gomoku-py/python/gomoku "$PYTHONPATH"
cp "$programs/lib_gomoku.so" "$PYTHONPATH/gomoku/_gomoku.abi3.so"
python -m mypy.stubtest --mypy-config-file .mypy.ini gomoku._gomoku
RUST_FIRST_PROGRAM=$programs/examples/first pytest -q gomoku-py
