# shellcheck shell=bash
# Installs the C library, then builds and runs the C and C++ tests, examples and manual against it.
source tools/install.sh
source tools/programs.sh
need_apt clang-format cmake g++ libsdl2-dev make pkg-config xauth xdotool xvfb

git ls-files -z '*.c' '*.h' '*.cpp' '*.hpp' ':!*/gomoku.h' |
    xargs -0 clang-format --dry-run -Werror

work=$PWD/target/c
prefix=$work/prefix
build=$work/tests
rm -rf "$work/blocks"
mkdir -p "$work"/{blocks,manual}

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a command, whose last line of output must match a pattern.
ends_with() {
    local output
    output=$("${@:2}")
    tail -n 1 <<<"$output" | grep -Eq "$1" || fail "$2 did not end with '$1': $output"
}

build_programs
cmake -S gomoku-ffi -B "$work/library" -DGOMOKU_BUILT="$programs" -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
cmake --build "$work/library" --target install >/dev/null
library=$prefix/lib/libgomoku.so

echo "the library exports the header's functions and nothing else"
functions() { grep -oE '\bgomoku_[a-z0-9_]+\(' | tr -d '(' | sort -u; }
nm -D --defined-only --format=just-symbols "$library" | sort >"$work/exported"
grep -v '^ *//' include/gomoku.h | functions | diff - "$work/exported"

# Each C or C++ block of the manual is a whole program. Those that are unchanged keep their dates.
awk -v to="$work/blocks" '
    /^```/ { file = "" }
    file { print >file }
    /^```(c|cpp)$/ { file = to "/manual_" ++count "." substr($0, 4) }' docs/c.md docs/openings.md
diff -rq "$work"/{blocks,manual} >/dev/null || { rm -r "$work/manual" && mv "$work"/{blocks,manual}; }
cmake -S gomoku-ffi/tests -B "$build" -DCMAKE_PREFIX_PATH="$prefix" -DMANUAL_DIR="$work/manual" \
    >/dev/null
cmake --build "$build" --parallel "$(nproc)" >/dev/null

for test in c_frozen cpp_frozen cpp_static cpp_shared c_static c_shared; do
    echo "$test"
    "$build/$test" >"$work/calls" 2>"$work/errors" || fail "$(cat "$work/errors")"
    if grep -Ev '^(good|bad) ' "$work/calls" "$work/errors"; then fail "the library printed"; fi
done

echo "every function was called with good arguments and, if it takes any, with bad ones"
grep '^good' "$work/calls" | functions | diff - "$work/exported"
{ grep '^bad' "$work/calls" && grep '(void);' include/gomoku.h; } | functions |
    diff - "$work/exported"

echo "the examples and the manual"
ends_with '^winner: [012]$' "$build/examples/c/first"
ends_with '^winner: [012]$' "$build/examples/cpp/first_cpp"
printf '%s\n' z99 {a,o}{1,3,5,7,9,11,13,15} | ends_with 'computer wins' "$build/examples/c/own_board"
for source in "$work"/manual/*; do "$build/$(basename "${source%.*}")" >/dev/null; done
xvfb-run -a gomoku-ffi/tests/desktop.sh "$build/examples/cpp/desktop"

echo "built by pkg-config, C plays the same seeded games as Rust"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
read -ra flags < <(pkg-config --cflags --libs gomoku)
cc -std=c99 -Wall -Wextra -pedantic -Werror gomoku-ffi/twin/twin.c -o "$work/twin" "${flags[@]}"
LD_LIBRARY_PATH=$prefix/lib "$work/twin" moves >"$work/moves"
"$programs/examples/twin" moves | diff - "$work/moves"
