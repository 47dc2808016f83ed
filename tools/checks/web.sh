# shellcheck shell=bash
# The web game's page: format, lints and types, then the tests of playing a game, in Chromium.
# tools/release/browsers.sh runs every browser test. The server's own tests are Rust tests.
source tools/install.sh
source tools/programs.sh
need_chromium
need_npm examples/web
npm run --prefix examples/web --silent lint
build_programs
GOMOKU_WEB=$programs/gomoku-web node --test --test-reporter=spec examples/web/tests/browser/game.test.js
