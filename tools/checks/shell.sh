# shellcheck shell=bash
# Lints the shell scripts.
source tools/install.sh
need_apt shellcheck
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck -x
