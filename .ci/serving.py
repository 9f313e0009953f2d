"""What the checks of an installed binary share."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "crates/server/assets"


@contextmanager
def running(command: list[str], folder: Path, log: IO[str] | None = None) -> Iterator[IO[str]]:
    """Yields the program's standard output, and stops it afterwards."""
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=log, encoding="utf-8"
    ) as process:
        try:
            assert process.stdout
            yield process.stdout
        finally:
            process.terminate()


@contextmanager
def serving(binary: Path, folder: Path, *flags: str, log: IO[str] | None = None) -> Iterator[str]:
    """Yields the address of a server on a free loopback port."""
    command = [str(binary), "serve", "--listen=127.0.0.1:0", "--database=tables.sqlite", *flags]
    with running(command, folder, log) as out:
        ready = out.readline()
        assert ready.startswith("listening on http://"), ready
        yield ready.strip().removeprefix("listening on http://")


def check_only_client(log: IO[str], address: str) -> None:
    """Every request in a server's JSON log came from this address, and not from a proxy's."""
    log.seek(0)
    clients = {line["client"] for line in map(json.loads, log) if "client" in line}
    assert clients == {address}, clients


def client_files() -> dict[str, bytes]:
    """Every file of the built client, by its path."""
    files = {
        file.relative_to(ASSETS).as_posix(): file.read_bytes() for file in ASSETS.rglob("*") if file.is_file()
    }
    assert "index.html" in files
    return files
