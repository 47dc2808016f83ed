#!/usr/bin/env bash
# Usage: tools/run-parts.sh FOLDER [PART...]
# Runs FOLDER/PART.sh from the top of the checkout for each part, or for every script in FOLDER.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$1
parts=("${@:2}")
if [ ${#parts[@]} -eq 0 ]; then
    for script in "$folder"/*.sh; do parts+=("$(basename "$script" .sh)"); done
fi

for part in "${parts[@]}"; do
    if [ ! -f "$folder/$part.sh" ]; then
        echo "no such part: $part (see $folder/)" >&2
        exit 2
    fi
done

for part in "${parts[@]}"; do
    echo "== $part"
    started=$SECONDS
    bash -euo pipefail "$folder/$part.sh"
    echo "== $part passed in $((SECONDS - started)) s"
done
