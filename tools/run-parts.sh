#!/usr/bin/env bash
# Usage: tools/run-parts.sh FOLDER AT_ONCE [PART...]
# Runs FOLDER/PART.sh from the top of the checkout for each part, or for every script in FOLDER.
# AT_ONCE says how many run at the same time, and 0 is all. A failure does not stop the others.
set -euo pipefail
cd "$(dirname "$0")/.."

export folder=$1 at_once=$2
parts=("${@:3}")
if [ ${#parts[@]} -eq 0 ]; then
    for script in "$folder"/*.sh; do parts+=("$(basename "$script" .sh)"); done
fi

for part in "${parts[@]}"; do
    if [ ! -f "$folder/$part.sh" ]; then
        echo "no such part: $part (see $folder/)" >&2
        exit 2
    fi
done

# What the parts of this run share.
RUN_FOLDER=$(mktemp -d)
export RUN_FOLDER
trap 'rm -rf "$RUN_FOLDER"' EXIT

run_part() {
    local verdict=passed command=(bash -euo pipefail "$folder/$1.sh") log=$RUN_FOLDER/$1.log
    if [ "$at_once" = 1 ]; then
        echo "== $1"
        "${command[@]}" || verdict=FAILED
    else
        { echo "== $1" && "${command[@]}"; } &>"$log" || verdict=FAILED
        flock "$RUN_FOLDER" cat "$log"
    fi
    echo "== $1 $verdict after $SECONDS s" >>"$RUN_FOLDER/verdicts"
}
export -f run_part

[ ${#parts[@]} -gt 1 ] || at_once=1
[ "$at_once" = 1 ] || echo "Running together, and each prints when it ends: ${parts[*]}"
# shellcheck disable=SC2016
printf '%s\n' "${parts[@]}" | xargs -P "$at_once" -n 1 bash -c 'run_part "$0"'
cat "$RUN_FOLDER/verdicts"
[ "$(grep -c ' passed ' "$RUN_FOLDER/verdicts")" = ${#parts[@]} ]
