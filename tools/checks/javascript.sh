# shellcheck shell=bash
# The npm package and its example game: format, lints and types, the tests in Node.js, and the locked
# interface. Browsers and bundlers are in tools/release/javascript.sh.
source tools/locks/lock.sh
source tools/programs.sh
source tools/js-env.sh
need_npm gomoku-js
build_programs
with_wasm_target cargo_for_tests build -q "${modules[@]}"
finish_package "$programs/../$wasm/debug" "$programs/gomoku-bindgen"
PATH=$PWD/gomoku-js/node_modules/.bin:$PATH
git ls-files -z gomoku-js examples/js 'tools/*.mjs' ':!*.rs' ':!*.md' ':!*-lock.json' |
    xargs -0 prettier --check --ignore-unknown --print-width 100
eslint --max-warnings 0 --config gomoku-js/eslint.config.js gomoku-js examples/js tools/locks
tsc -p examples/js
node tools/locks/javascript_items.mjs | lock javascript
GOMOKU=$programs/gomoku node --test --test-concurrency=2 gomoku-js/tests/*.test.js
