"""Prints the Python package's public names, from its sources and stubs.

Each parameter has a line of its own, so that a new option adds a line and changes none.
"""

from collections.abc import Iterator

from griffe import Alias, Attribute, Class, Function, Object, ParameterKind, load

POSITIONAL = (ParameterKind.positional_only, ParameterKind.positional_or_keyword)


def function_lines(name: str, function: Function) -> Iterator[str]:
    yield f"{name}() -> {function.returns}"
    for place, parameter in enumerate(function.parameters):
        if parameter.name not in ("self", "cls"):
            where = f"at {place}" if parameter.kind in POSITIONAL else "by name"
            default = "" if parameter.default is None else f" = {parameter.default}"
            yield f"{name}({parameter.name}: {parameter.annotation}{default}) {where}"


def lines(name: str, item: Object | Alias) -> Iterator[str]:
    item = item.final_target if isinstance(item, Alias) else item
    if isinstance(item, Function):
        yield from function_lines(name, item)
    elif isinstance(item, Attribute):
        # Only a literal is a promise.
        value = f" = {item.value}" if isinstance(item.value, str) else ""
        yield f"{name}: {item.annotation}{value}" if item.annotation else name + value
    else:
        yield name
        if isinstance(item, Class):
            yield from (f"{name} is a {base}" for base in item.bases)
        for member_name, member in item.members.items():
            if member.is_public:
                yield from lines(f"{name}.{member_name}", member)


if __name__ == "__main__":
    package = load("gomoku", search_paths=["gomoku-py/python"], allow_inspection=False)
    print(*lines("gomoku", package), *lines("_Limits", package["_gomoku._Limits"]), sep="\n")
