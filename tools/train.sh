#!/usr/bin/env bash
# Runs or resumes one generation of the engine's network. See --help and docs/weights.md.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
source "$root/tools/train/env.sh"
need_trainer "$root"

# Without these, glibc hands every large array back to the system, which halves the speed.
MALLOC_MMAP_MAX_=0 MALLOC_TRIM_THRESHOLD_=4000000000 exec python -m trainer "$@"
