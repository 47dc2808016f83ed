# shellcheck shell=bash
# Plays pbrain-gomoku through a Gomocup client that others wrote.
source tools/install.sh
source tools/programs.sh
need_apt python3-venv
venv=$TOOL_CACHE/pygomo
[ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
"$venv/bin/pip" install --quiet pygomo-lib==0.1.1 ruff

client=tools/release/pygomo_client.py
"$venv/bin/ruff" format --check "$client"
"$venv/bin/ruff" check "$client"
build_programs
"$venv/bin/python" "$client" "$programs/pbrain-gomoku"
