#!/usr/bin/env python3
"""Fails if a folder of web/src imports from one above it, or if its folders import each other in a circle."""

import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "web" / "src"
# From the bottom. Each uses only those before it.
FLOORS = ["engine", "store", "hosts", "ui", "board", "screens", "app"]
RELATIVE_IMPORT = re.compile(r"""(?:from|import)\s*\(?'(\.[^']*)'""")


def folder_of(file: Path) -> tuple[str, ...]:
    """Each screen counts as a folder of its own."""
    parts = file.relative_to(SOURCE).parts
    return parts[:2] if parts[0] == "screens" else parts[:1]


def main() -> int:
    faults = []
    imports: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
    for file in sorted([*SOURCE.rglob("*.ts"), *SOURCE.rglob("*.svelte")]):
        for path in RELATIVE_IMPORT.findall(file.read_text(encoding="utf-8")):
            target = (file.parent / path).resolve()
            if not target.is_relative_to(SOURCE):
                continue
            own, other = folder_of(file), folder_of(target)
            if FLOORS.index(other[0]) > FLOORS.index(own[0]):
                faults.append(f"{file.relative_to(SOURCE)} imports {path}, which is above it")
            elif other != own:
                imports[own].add(other)
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        faults.append(" -> ".join("/".join(folder) for folder in reversed(error.args[1])))
    for fault in faults:
        print(f"web/src: {fault}", file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
