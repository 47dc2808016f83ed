# shellcheck shell=bash
# Proves each way to link the C library from projects outside the checkout, on the committed tree.
source tools/install.sh
need_apt cmake g++ make ninja-build pkg-config

checkout=$PWD
revision=$(git rev-parse HEAD)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

plays() { "$1" | grep -E '^winner: [012]$'; }

# Builds and runs the first program with the manual's CMake block that mentions $1.
# Further arguments go to cmake.
by_manual() {
    mkdir "$1"
    cp "$checkout/examples/c/first.c" "$1"
    awk -v word="$1" '
        /^```$/ { if (inside && index(block, word)) printf "%s", block; inside = 0 }
        inside { block = block $0 "\n" }
        /^```cmake$/ { inside = 1; block = "" }' "$checkout/docs/c.md" >"$1/CMakeLists.txt"
    cmake -S "$1" -B "$1/build" "${@:2}"
    cmake --build "$1/build"
    plays "$1/build/first"
}

by_manual FetchContent -G Ninja -DGOMOKU_URL="file://$checkout" -DGOMOKU_TAG="$revision"

# An installed library needs neither its source nor the place where it was installed.
git clone --quiet "$checkout" source
cmake -DPREFIX=installed -P source/gomoku-ffi/install.cmake
rm -rf source
mv installed prefix
by_manual find_package -DCMAKE_PREFIX_PATH="$work/prefix" -DBUILD_SHARED_LIBS=ON

export PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig
read -ra flags < <(pkg-config --cflags --libs gomoku)
c++ -std=c++17 "$checkout/examples/cpp/first.cpp" -o shared "${flags[@]}" -Wl,-rpath,"$work/prefix/lib"
plays ./shared
read -ra flags < <(pkg-config --static --cflags --libs gomoku)
cc -static "$checkout/examples/c/first.c" -o static "${flags[@]}"
plays ./static
