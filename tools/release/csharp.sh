# shellcheck shell=bash
# The C# tests on Mono, and the manual's first program on both run times, from outside the checkout.
source tools/dotnet-env.sh
source tools/programs.sh
need_dotnet
need_apt mono-devel

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
build_programs

build_csharp gomoku-ffi/tests/csharp "$work/tests"
cp "$programs/libgomoku.so" "$work/tests"
mono "$work/tests/Tests.dll"

# The manual's first block is a whole program.
mkdir "$work/first"
awk '/^```csharp/ { inside = 1; next } /^```/ && inside { exit } inside' docs/csharp.md \
    >"$work/first/Program.cs"
sed "s#\.\./\.\./gomoku-ffi#$PWD/gomoku-ffi#" examples/csharp/Play.csproj >"$work/first/First.csproj"
build_csharp "$work/first" "$work/net" -p:GomokuNative="$programs"
dotnet "$work/net/First.dll" | grep -E '^winner: (Black|White|None)$'
sed -i s/net8.0/netstandard2.1/ "$work/first/First.csproj"
build_csharp "$work/first" "$work/mono" -p:GomokuNative="$programs"
mono "$work/mono/First.dll" | grep -E '^winner: (Black|White|None)$'
