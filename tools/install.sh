# shellcheck shell=bash
# Helpers with which the scripts in tools/checks/ install what they need.

# Where tools that are not system packages are kept between runs.
TOOL_CACHE=${GOMOKU_TOOL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gomoku}
mkdir -p "$TOOL_CACHE"

# Installs those of the named Debian packages that are missing. Parts that run together take turns.
need_apt() {
    if ! command -v apt-get >/dev/null; then
        echo "no apt-get here: assuming that the equivalents of these are installed: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || sudo=(sudo)
    (
        flock 9
        "${sudo[@]}" apt-get update -qq
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}" >/dev/null
    ) 9>"$TOOL_CACHE/apt.lock"
}

# Usage: need_version PROGRAM LEAST
need_version() {
    local found
    found=$("$1" --version | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1)
    if ! printf '%s\n' "$2" "$found" | sort --check=quiet --version-sort; then
        echo "the tests need $1 $2 or later, not ${found:-none}" >&2
        return 1
    fi
}

# Activates the Python virtual environment of this name in the tool cache, making it if need be.
need_venv() {
    local venv=$TOOL_CACHE/$1-venv
    need_version python3 3.10
    python3 -c 'import ensurepip' 2>/dev/null || need_apt python3-venv
    [ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
    export VIRTUAL_ENV=$venv PATH=$venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1
}

# Installs the packages of the named folder's package-lock.json, unless they are there.
need_npm() {
    need_version node 20.19
    [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] ||
        npm ci --prefix "$1" --no-audit --no-fund --loglevel=error >&2
}

need_chromium() { command -v "${CHROMIUM:-chromium-headless-shell}" >/dev/null || need_apt chromium-headless-shell; }
need_firefox() { command -v "${FIREFOX:-firefox-esr}" firefox >/dev/null || need_apt firefox-esr; }

# Usage: unpack_apt PACKAGE PROGRAM
# Unless the program is there, unpacks its Debian package and those that it lacks into the tool
# cache, and puts them on the paths. This is for a package that could displace an installed one.
unpack_apt() {
    local prefix=$TOOL_CACHE/$1 libraries=lib/$HOSTTYPE-linux-gnu
    PATH=$PATH:$prefix/usr/bin
    export LD_LIBRARY_PATH=$prefix/usr/$libraries:$prefix/$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    if ! command -v "$2" >/dev/null; then
        mkdir -p "$prefix"
        apt-get install --simulate --no-install-recommends "$1" | awk '/^Inst/ { print $2 }' |
            (cd "$prefix" && xargs apt-get download -qq)
        find "$prefix" -maxdepth 1 -name '*.deb' -exec dpkg --extract {} "$prefix" \;
    fi
}

# Usage: cargo_for TARGET CRATES COMMAND [ARGUMENT...]
# Runs a cargo command for another target. Without rustup's targets, it builds the standard
# library's CRATES from conda-forge's copy of their source.
cargo_for() {
    local command=("$3" --target "$1" "${@:4}") prefix=$TOOL_CACHE/rust-with-source
    if [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ] || rustup target add "$1"; then
        cargo "${command[@]}"
    elif [ ! -x "$prefix/bin/cargo" ] && ! command -v micromamba >/dev/null; then
        echo "Rust's target $1 is missing: install rustup or micromamba, which can supply it" >&2
        return 1
    else
        [ -x "$prefix/bin/cargo" ] || micromamba create -q -y -p "$prefix" -c conda-forge rust=1.96 rust-src=1.96
        PATH=$prefix/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=target/build-std \
            cargo "-Zbuild-std=$2" "${command[@]}"
    fi
}
