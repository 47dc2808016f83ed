# shellcheck shell=bash
# Plays pbrain-gomoku through a Gomocup client that others wrote.
source tools/install.sh
source tools/programs.sh
need_venv pygomo
pip install --quiet pygomo-lib==0.1.1
build_programs
python tools/release/pygomo_client.py "$programs/pbrain-gomoku"
