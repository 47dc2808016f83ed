#!/usr/bin/env bash
# Installs what is missing, then runs the formatters, linters, type checkers and tests.
# Usage: tools/test.sh [PART...], where a part is a script in tools/checks/. The default is all.
exec "$(dirname "$0")/run-parts.sh" tools/checks "$@"
