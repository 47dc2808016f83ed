# shellcheck shell=bash
# All of the web game's browser tests, in Chromium and in Firefox.
source tools/install.sh
source tools/programs.sh
need_chromium
need_firefox
need_npm examples/web
build_programs
for browser in chromium firefox; do
    TEST_BROWSER=$browser GOMOKU_WEB=$programs/gomoku-web npm test --prefix examples/web --silent
done
