#!/usr/bin/env bash
# Installs what is missing, then runs the formatters, linters, type checkers and tests.
# Usage: tools/test.sh [PART...], where a part is a script in tools/checks/. The default is all.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/install.sh
need_version rustc 1.95
if [ -z "$(git ls-files tools)" ]; then
    echo "the tests find their files with git, so run them in a clone" >&2
    exit 1
fi
exec tools/run-parts.sh tools/checks 0 "$@"
