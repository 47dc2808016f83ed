# shellcheck shell=bash
# The C# wrapper on .NET: format, analyzers, tests, struct layouts and the example.
# tools/release/csharp.sh runs Mono, and the manual's first program.
source tools/dotnet-env.sh
source tools/programs.sh
need_dotnet
work=target/csharp

mapfile -t files < <(git ls-files '*.cs')
dotnet format whitespace --folder . --verify-no-changes --include "${files[@]}"

build_csharp gomoku-ffi/tests/csharp "$work/tests"
build_programs
LD_LIBRARY_PATH=$programs dotnet "$work/tests/Tests.dll"

echo "every struct has the size and the offsets that C gives it"
dotnet "$work/tests/Tests.dll" layout >"$work/layout.c"
grep -q 'offsetof(GomokuLimits, clock)' "$work/layout.c"
cc -Iinclude -fsyntax-only "$work/layout.c"

build_csharp examples/csharp "$work/example" -p:GomokuNative="$programs"
printf '%s\n' z99 hint undo {a,o}{1,3,5,7,9,11,13,15} | dotnet "$work/example/Play.dll" 5 |
    grep -E '^You lose. Score: [0-9]+\.$'
