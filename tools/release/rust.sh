# shellcheck shell=bash
# Plays a game through each way to get the crate and the programs, on the committed tree.
source tools/install.sh
source tools/programs.sh
need_apt curl jq

RUSTDOCFLAGS="-D warnings" cargo doc -q --locked --no-deps -p gomoku-core --all-features

checkout=$PWD
scratch=$(mktemp -d)
trap 'kill "${server:-}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
# Shared with the tests, so that the dependencies are compiled once.
export CARGO_TARGET_DIR=$checkout/target
git clone -q . "$scratch/clone"
url=file://$scratch/clone
cd "$scratch" || exit

# Usage: first_program NAME CARGO_ADD_OPTION...
first_program() (
    cargo new -q --vcs none "$1" && cd "$1" || exit
    cargo add -q gomoku-core "${@:2}"
    awk '/^```toml/ { inside = 1; next } /^```/ { inside = 0 } inside' "$checkout/docs/rust.md" >>Cargo.toml
    cp "$checkout/examples/first.rs" src/main.rs
    cargo run -q | grep '^winner: '
)

first_program by-git --git "$url"
cargo package -q --no-verify --manifest-path clone/gomoku-core/Cargo.toml --target-dir packaged
tar -xf packaged/package/gomoku-core-*.crate
ls gomoku-core-*/LICENSE-{APACHE,MIT} >/dev/null
first_program by-package --path "$scratch"/gomoku-core-*

cargo install -q --locked --debug --git "$url" --root installed gomoku-cli gomoku-web
rm -rf clone
moves=(h8 h9 i8 i9 j8 j9 k8 k9 l8)
printf '%s\n' "${moves[@]}" | installed/bin/gomoku play --two-players | grep 'Black wins'
printf 'START 15\nBEGIN\n' | installed/bin/pbrain-gomoku --level 3 | grep -E '^[0-9]+,[0-9]+$'

serve installed/bin/gomoku-web .
get() { curl -fsS --noproxy '*' -b jar -c jar "$site$1" "${@:2}"; }
get / | grep -c '<html'
answer=$(get /api/session --json '{}' >/dev/null && get /api/games --json '{"mode": "two-players"}')
for point in "${moves[@]}"; do
    body=$(jq --arg point "$point" '{ revision: .game.revision, $point }' <<<"$answer")
    answer=$(get "/api/games/$(jq .game.id <<<"$answer")/moves" --json "$body")
done
jq -e '.game.result == "black"' <<<"$answer"
