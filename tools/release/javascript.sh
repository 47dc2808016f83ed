# shellcheck shell=bash
# The packed npm file in Node.js, under Vite and in a plain page, in Chromium and Firefox; the example
# game; then the bench signature in each, with the speed, the download and the time to a first move.
source tools/install.sh
need_chromium
need_firefox
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PROJECT=$scratch/project GAME=$scratch/game

need_npm examples/web
package=$(gomoku-js/build.sh "$scratch")
examples/js/build.sh "$GAME"
mkdir "$PROJECT"
echo '{ "type": "module" }' >"$PROJECT/package.json"
npm install --prefix "$PROJECT" --no-audit --no-fund --loglevel=error "$package" vite@8
node --test --test-concurrency=1 --test-reporter=spec gomoku-js/release/*.test.js

cargo build -q --locked --release -p gomoku-cli --bin gomoku
node gomoku-js/release/measure.js "${CARGO_TARGET_DIR:-target}/release/gomoku"
