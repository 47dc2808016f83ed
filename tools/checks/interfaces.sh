# shellcheck shell=bash
# Compares the interfaces of Rust, C, the commands and the web server with their listings in
# tools/locks/. A line that goes breaks someone's program. A line that comes is a new promise, which
# UPDATE_LOCKS=1 adds to the listing.
source tools/locks/lock.sh
source tools/programs.sh
source tools/install.sh
need_apt curl jq
export LC_ALL=C
target=${CARGO_TARGET_DIR:-target}
scratch=$(mktemp -d)
trap 'kill "${server:-}" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Usage: JSON | fields LABEL. Prints the path and type of each value but null.
fields() {
    jq -r --arg what "$1" 'paths(. != null) as $path
        | ($path | map(if type == "number" then "[]" else ".\(sub("^[0-9]+$"; "N"))" end) | add) as $name
        | "\($what) \($name) \(getpath($path) | type)"'
}

# Usage: flags LABEL PROGRAM [SUBCOMMAND]
flags() { "${@:2}" -h | grep -oE '^ +(-\w, )?--[a-z-]+( <)?' | sed -E "s/^ +/$1 /; s/</VALUE/"; }

rust_items() {
    cargo rustdoc -q --locked -p gomoku-core --features serde --target-dir "$target/locks" \
        -- -D warnings -Z unstable-options --output-format json
    # The compiler may change its marker traits and private paths. A trait's line covers its methods.
    "$programs/rust-items" "$target/locks/doc/gomoku_core.json" |
        grep -vE 'marker::(Freeze|StructuralPartialEq|UnsafeUnpin)|^impl(<[^>]*>)? !' |
        grep -vE '::(clone|cmp|default|eq|fmt|hash|partial_cmp|source|(de)?serialize)[(<]' |
        sed -E 's/\b([a-z_]+::)+//g'
}

# Declarations and constants, and each field of a struct with its place.
c_items() {
    grep -E '^#define GOMOKU_\w+ ' include/gomoku.h
    grep -vE '^ *(//|#|extern|} *//)' include/gomoku.h | tr -s ' \n' ' ' | awk -v RS=';' '
        { sub(/^ /, "") }
        /{/ { owner = $3; place = 0; sub(/.*{ /, "") }
        /^}/ { owner = ""; next }
        owner { print owner, place++, $0; next }
        NF'
}

won=(h8 g8 i8 a1 j8 b1 k8 c1 o15 d1 o13 e1)
command_items() {
    local gomoku=$programs/gomoku command three=h8a1i8c1j8e1
    for command in play show analyze solve review puzzle convert bench; do
        flags "gomoku $command" "$gomoku" "$command"
    done
    flags pbrain-gomoku "$programs/pbrain-gomoku"
    json() { "$gomoku" "$@" --nodes 3000 --json | fields "gomoku $1"; }
    echo '(;GM[4]PB[Ada]PW[Bo]RE[B+R]AB[aa]AW[oa];B[hh])' >"$scratch/notes.sgf"
    json show "${won[*]}" h8g8i8a1j8b1k8c1 h8h9i8i9j8j9 h8h9i8i9j8 "$scratch/notes.sgf"
    json show f8b2g8d2h6f2h7h2{,h8} --rule renju
    { "$gomoku" show h8h8 --json || true; } | fields "gomoku show"
    json analyze h8i9 "$three"
    json analyze h8a1i8c1j8 --defences --by fours
    json solve "$three" --check
    json puzzle --length 2 --by fours
    json review "${won[*]}"
    json bench
}

# Usage: call METHOD ROUTE [BODY [CONTENT_TYPE]], where ID in the route is the latest game.
call() {
    curl -sS --noproxy '*' -X "$1" "$site${2/ID/${id:-}}" -b "$scratch/jar" -c "$scratch/jar" \
        -H "content-type: ${4:-application/json}" ${3:+--data-binary "$3"} -o "$scratch/answer"
    fields "$1 $2" <"$scratch/answer"
    id=$(jq ".game.id // ${id:-0}" "$scratch/answer")
    revision=$(jq ".game.revision // ${revision:-0}" "$scratch/answer")
}

change() { call POST "/api/games/ID/$1" "{\"revision\": $revision${2:+, $2}}"; }

route_items() {
    flags gomoku-web "$programs/gomoku-web"
    call POST /api/session
    call PUT /api/player '{"name": "Ada"}'
    call PUT /api/player '{"name": 7}'
    call POST /api/games '{"mode": "computer", "level": 2, "color": "black", "rule": "renju", "size": 9}'
    change moves '"point": "e5"'
    change reply
    change level '"level": 3'
    change hint
    change undo
    call POST /api/games '{"mode": "two-players"}'
    for point in "${won[@]}"; do change moves "\"point\": \"$point\""; done
    call POST /api/games/ID/review
    call GET '/api/games/ID/record?format=json'
    call GET '/api/leaderboard?mode=two-players'
    call GET '/api/puzzle?date=2025-03-03'
    call POST /api/puzzle/moves "$(jq -c '{date, moves: [], point: .solution[0].point}' "$scratch/answer")"
    for record in '(;GM[4]AB[aa]AW[oa];B[hh])' f8b2g8d2h6f2h7h2{,h8}; do
        call POST '/api/records?mode=two-players&level=3&rule=renju&size=15' "$record" \
            application/octet-stream
    done
}

c_items | lock c
build_programs
RUSTC_BOOTSTRAP=1 rust_items | lock rust
command_items | lock command-line
serve "$programs/gomoku-web" "$scratch"
route_items | lock web
