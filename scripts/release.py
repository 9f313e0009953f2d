#!/usr/bin/env python3
"""Builds the release archive for this platform in dist/, and prints its path."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPLETIONS = {"bash": "alkort.bash", "zsh": "_alkort", "fish": "alkort.fish", "powershell": "_alkort.ps1"}
NOTICE_NAMES = ("licen", "copying", "copyright", "notice", "unlicense")


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def build() -> Path:
    messages = output("cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics")
    executables = [json.loads(line).get("executable") for line in messages.splitlines()]
    return Path(next(filter(None, executables)))


def crate_licences(host: str) -> str:
    """The licence files of every crate linked into the binary, each distinct text once."""
    tree = output(
        "cargo", "tree", "--locked", "-p", "alkort", "--edges=normal,no-proc-macro", "--prefix=none"
    )
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", host)
    )
    users: dict[str, list[str]] = defaultdict(list)
    for crate in metadata["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if crate["source"] is None or name not in linked:
            continue
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        notices = [file for file in files if file.is_file() and file.name.lower().startswith(NOTICE_NAMES)]
        texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in notices]
        for text in texts or [f"The crate has no licence file. Its source: {crate['repository']}"]:
            users[text].append(f"{name} ({crate['license']})")
    rule = "=" * 79
    return "".join("\n".join([rule, *names, rule, "", text, "", ""]) for text, names in users.items())


def fill(folder: Path, binary: Path, host: str) -> None:
    for directory in ("docs", "deploy"):
        shutil.copytree(ROOT / directory, folder / directory)
    for file in (binary, ROOT / "README.md", ROOT / "LICENSE-MIT", ROOT / "LICENSE-APACHE"):
        shutil.copy(file, folder)
    output(binary, "man", folder / "man")
    written = {
        f"completions/{name}": output(binary, "completions", shell) for shell, name in COMPLETIONS.items()
    }
    written["third-party/crates.txt"] = crate_licences(host)
    written["third-party/web-client.txt"] = (ROOT / "web/public/licenses.txt").read_text(encoding="utf-8")
    for name, text in written.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())


def main() -> None:
    binary = build()
    host = output("rustc", "--print", "host-tuple").strip()
    name = "-".join([*output(binary, "--version").split(), host])
    with tempfile.TemporaryDirectory() as stage:
        fill(Path(stage, name), binary, host)
        kind = "zip" if "windows" in host else "gztar"
        base = str(ROOT / "dist" / name)
        archive = Path(shutil.make_archive(base, kind, stage, name, owner="root", group="root"))
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    print(archive)


if __name__ == "__main__":
    main()
