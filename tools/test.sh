#!/usr/bin/env bash
# Installs what is missing, then runs the formatters, linters, type checkers and tests.
# Usage: tools/test.sh [PART...], where a part is a script in tools/checks/. The default is all.
set -euo pipefail
cd "$(dirname "$0")/.."

parts=("$@")
if [ ${#parts[@]} -eq 0 ]; then
    for script in tools/checks/*.sh; do parts+=("$(basename "$script" .sh)"); done
fi

for part in "${parts[@]}"; do
    if [ ! -f "tools/checks/$part.sh" ]; then
        echo "no such part: $part (see tools/checks/)" >&2
        exit 2
    fi
done

for part in "${parts[@]}"; do
    echo "== $part"
    started=$SECONDS
    bash -euo pipefail "tools/checks/$part.sh"
    echo "== $part passed in $((SECONDS - started)) s"
done
