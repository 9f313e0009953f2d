#!/usr/bin/env python3
"""Builds the release archive in dist/, and prints its path."""

import argparse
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


def build(target: str | None) -> Path:
    flags = ["--profile=dist", "--locked", "--package=alkort", "--message-format=json-render-diagnostics"]
    messages = output("cargo", "build", *flags, *([f"--target={target}"] if target else []))
    executables = [json.loads(line).get("executable") for line in messages.splitlines()]
    return Path(next(filter(None, executables)))


def crate_licences(platform: str) -> str:
    """The licence files of every crate linked into the binary, each distinct text once."""
    flags = ["--locked", "--package=alkort", "--edges=normal,no-proc-macro", "--prefix=none"]
    tree = output("cargo", "tree", *flags, f"--target={platform}")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", platform)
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


def fill(folder: Path, binary: Path, platform: str) -> None:
    for directory in ("docs", "deploy"):
        shutil.copytree(ROOT / directory, folder / directory)
    for name in ("README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE"):
        shutil.copy(ROOT / name, folder)
    shutil.copy(binary, folder)
    output(binary, "man", folder / "man")
    written = {
        f"completions/{name}": output(binary, "completions", shell) for shell, name in COMPLETIONS.items()
    }
    written["third-party/crates.txt"] = crate_licences(platform)
    written["third-party/web-client.txt"] = (ROOT / "web/public/licenses.txt").read_text(encoding="utf-8")
    for name, text in written.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="a Rust target whose programs this machine can run")
    target = parser.parse_args().target
    binary = build(target)
    platform = target or output("rustc", "--print", "host-tuple").strip()
    name = "-".join([*output(binary, "--version").split(), platform])
    with tempfile.TemporaryDirectory() as stage:
        fill(Path(stage, name), binary, platform)
        kind = "zip" if "windows" in platform else "gztar"
        base = str(ROOT / "dist" / name)
        archive = Path(shutil.make_archive(base, kind, stage, name, owner="root", group="root"))
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    print(archive)


if __name__ == "__main__":
    main()
