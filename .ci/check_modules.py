#!/usr/bin/env python3
"""Fails if the modules of any crate import each other in a circle."""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A module is its path from the crate's root, which is ().
Module = tuple[str, ...]


def read_modules(source: Path) -> dict[Module, str]:
    """Each module's code, without comments and tests."""
    modules = {}
    for file in source.rglob("*.rs"):
        parts = file.relative_to(source).with_suffix("").parts
        if "tests" not in parts:
            code = re.split(r"#\[cfg\(test\)\]\s*mod tests \{", file.read_text(encoding="utf-8"))[0]
            module = parts[:-1] if parts[-1] in ("lib", "main", "mod") else parts
            modules[module] = re.sub(r"//.*", "", code)
    return modules


def paths_in(code: str) -> list[list[str]]:
    """Every path with a `::` in it, with `a::{b, c}` read as `a::b` and `a::c`."""
    innermost = re.compile(r"([\w:]+::)\{([^{}]*)\}")
    count = 1
    while count:
        code, count = innermost.subn(
            lambda m: ",".join(m[1] + each.strip() for each in m[2].split(",")), code
        )
    return [path.split("::") for path in re.findall(r"\w+(?:::\w+)+", code)]


def defining_module(modules: dict[Module, str], start: Module, path: list[str]) -> Module:
    """Where `path`, written in `start`, leads. A `pub use` is followed to the item's own module."""
    module = start
    for name in path:
        if name == "crate":
            module = ()
        elif name == "super":
            module = module[:-1]
        elif (*module, name) in modules:
            module = (*module, name)
        elif module != start:
            exports = " ".join(re.findall(r"pub(?:\(\w+\))? use ([^;]*);", modules[module]))
            exported = [each for each in paths_in(exports) if each[-1] == name]
            return defining_module(modules, module, exported[0]) if exported else module
        else:
            break
    return module


def circle_in(source: Path) -> list[Module] | None:
    modules = read_modules(source)
    imports = {}
    for module, code in modules.items():
        own_code = re.sub(r"pub(?:\(\w+\))? use [^;]*;", "", code)
        imports[module] = {defining_module(modules, module, path) for path in paths_in(own_code)} - {module}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return None


def main() -> int:
    circles = {source: circle_in(source) for source in [ROOT / "src", *sorted(ROOT.glob("crates/*/src"))]}
    for source, circle in circles.items():
        if circle:
            names = " -> ".join("::".join(module) or "crate" for module in circle)
            print(f"{source.relative_to(ROOT)}: {names}", file=sys.stderr)
    return int(any(circles.values()))


if __name__ == "__main__":
    sys.exit(main())
