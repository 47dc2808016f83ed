#!/usr/bin/env bash
# The checks that are too slow for tools/test.sh.
# Usage: tools/release.sh [PART...], where a part is a script in tools/release/. The default is all.
exec "$(dirname "$0")/run-parts.sh" tools/release 1 "$@"
