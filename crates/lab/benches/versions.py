"""Runs two builds of `alkort` by turns on the same fresh deals, and prints a Markdown table.

    python crates/lab/benches/versions.py OLD NEW

It fails if their values or lines differ. It needs Linux, for a process's time and memory.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Each row is measured in this many batches, whose spread gives the interval.
BATCHES = 20
RESAMPLES = 2000


@dataclass
class Row:
    name: str
    game: str
    files_a_batch: int
    cards_played: int | None = 0  # None for a finished hand, which is reviewed
    one_at_a_time: bool = False


ROWS = [
    Row("`alkort`", "alkort", 10),
    Row("`alkort`, one file at a time", "alkort", 5, one_at_a_time=True),
    Row("`alkort`, nine tricks", "alkort", 100, cards_played=8),
    Row("`alkort-traditional`", "alkort-traditional", 100),
    Row("`alkort-two`", "alkort-two", 200),
    Row("`treikort`", "treikort", 200),
    Row("`treikort-traditional`", "treikort-traditional", 200),
    Row("Review of `alkort`", "alkort", 15, cards_played=None, one_at_a_time=True),
]


@dataclass
class Run:
    cpu_seconds: float
    seconds: float
    peak_megabytes: float
    answers: list[dict[str, Any]]


def deal(binary: str, row: Row, folder: Path) -> list[str]:
    """Records of hands between `regular` bots, cut short as the row asks."""
    arena = [binary, "arena", row.game, "regular", "regular", "--seed", str(random.getrandbits(32))]
    subprocess.check_output([*arena, "--deals", str(row.files_a_batch), "--save", str(folder)])
    files = sorted(folder.glob("*-N.toml"))
    if row.cards_played is not None:
        for file in files:
            start, moves, _ = file.read_text().split('"""')
            choices = [move for move in moves.split() if move == "pass" or ":" in move]
            kept = moves.split()[: len(choices) + row.cards_played]
            file.write_text(f'{start}"{" ".join(kept)}"\n')
    return [str(file) for file in files]


def run(binary: str, row: Row, files: list[str]) -> Run:
    command = ["review", "--seat", "N"] if row.cards_played is None else ["solve"]
    total = Run(0, 0, 0, [])
    for together in [[file] for file in files] if row.one_at_a_time else [files]:
        with tempfile.TemporaryFile() as output:
            start = time.perf_counter()
            process = subprocess.Popen([binary, *command, "--json", *together], stdout=output)
            _, status, usage = os.wait4(process.pid, 0)
            total.seconds += time.perf_counter() - start
            if status != 0:
                sys.exit(f"{binary} failed")
            total.cpu_seconds += usage.ru_utime + usage.ru_stime
            total.peak_megabytes = max(total.peak_megabytes, usage.ru_maxrss / 1000)
            output.seek(0)
            total.answers += [json.loads(line) for line in output]
    return total


def comparison(pairs: list[tuple[float, float]], files: int) -> str:
    """Each build's milliseconds a file, and their ratio with a 95% interval."""

    def ratio(sample: list[tuple[float, float]]) -> float:
        return sum(old for old, _ in sample) / sum(new for _, new in sample)

    ratios = [ratio(random.choices(pairs, k=len(pairs))) for _ in range(RESAMPLES)]
    least, *_, most = statistics.quantiles(ratios, n=40)
    old, new = (1000 * sum(seconds) / files for seconds in zip(*pairs, strict=True))
    return f"{old:.3g} → {new:.3g} | {ratio(pairs):.1f} ({least:.1f} to {most:.1f})"


def measure(binaries: list[str], row: Row) -> str:
    batches: list[list[Run]] = []
    hindsight = [0, 0]
    for _ in range(BATCHES):
        with tempfile.TemporaryDirectory() as folder:
            files = deal(binaries[0], row, Path(folder))
            old, new = runs = [run(binary, row, files) for binary in binaries]
        if row.cards_played is not None and old.answers != new.answers:
            sys.exit(f"The answers differ in {row.name}")
        for build, done in enumerate(runs):
            reviews = [answer["decisions"] for answer in done.answers if "decisions" in answer]
            hindsight[build] += sum(decisions[0]["open_hands"] is not None for decisions in reviews)
            # A child's peak memory is never less than its parent's, so this process stays small.
            done.answers.clear()
        batches.append(runs)
    count = BATCHES * row.files_a_batch
    cpu = comparison([(old.cpu_seconds, new.cpu_seconds) for old, new in batches], count)
    waited = comparison([(old.seconds, new.seconds) for old, new in batches], count)
    memory = " → ".join(f"{max(runs[build].peak_megabytes for runs in batches):.0f}" for build in (0, 1))
    note = f" hindsight for {hindsight[0]} → {hindsight[1]} first tricks" if any(hindsight) else ""
    return f"| {row.name} | {count} | {cpu} | {waited} | {memory} |{note}"


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print("| Deals of | Files | Processor, ms | Times less | Wait, ms | Times less | Peak, MB |")
    print("|---|---|---|---|---|---|---|")
    for row in ROWS:
        print(measure(sys.argv[1:], row), flush=True)


if __name__ == "__main__":
    main()
