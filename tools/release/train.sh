# shellcheck shell=bash
# The trainer's tests that need PyTorch, a small generation among them.
source tools/train/env.sh
need_trainer "$PWD"
pip install -q 'pytest~=9.2'
pytest -q tools/train/tests
