"""Usage: check_install.py ARCHIVE BINARY…

Checks what the archive holds, and that its binary and each other one plays and serves the whole client
from an empty directory.
"""

import http.client
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from serving import ROOT, client_files, serving

PROGRAM = "alkort.exe" if sys.platform == "win32" else "alkort"
EXPECTED = {
    "LICENSE-MIT": "Permission is hereby granted",
    "LICENSE-APACHE": "Apache License",
    "man/alkort.1": "Treikort",
    "man/alkort-play.1": "resume",
    "completions/alkort.bash": "--resume",
    "completions/_alkort": "--resume",
    "completions/alkort.fish": "resume",
    "completions/_alkort.ps1": "--resume",
    "third-party/crates.txt": "tokio v",
    "third-party/web-client.txt": "SIL OPEN FONT LICENSE",
    "deploy/alkort.service": "alkort serve",
    "deploy/Containerfile": "FROM scratch",
    "deploy/data/README.txt": "alkort.sqlite",
    "docs/hosting/server.md": "nginx",
}


def check_binary(binary: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        # Windows starts no program without SYSTEMROOT.
        bare = {name: value for name, value in os.environ.items() if name == "SYSTEMROOT"}
        played = subprocess.check_output(
            [binary, "play", "--language=en"], cwd=folder, env=bare, input="1\n" * 100, encoding="utf-8"
        )
        assert " the match" in played, played
        with serving(binary, Path(folder)) as address:
            subprocess.run([binary, "health", f"--listen={address}"], check=True)
            connection = http.client.HTTPConnection(address, timeout=60)
            for name, contents in client_files().items():
                connection.request("GET", f"/{name}")
                assert connection.getresponse().read() == contents, name
    print(f"{binary} plays and serves the client")


def main(archive: str, *binaries: str) -> None:
    with tempfile.TemporaryDirectory() as unpacked:
        shutil.unpack_archive(archive, unpacked)
        (folder,) = Path(unpacked).iterdir()
        for name, phrase in EXPECTED.items():
            assert phrase in (folder / name).read_text(encoding="utf-8"), name
        notices = (folder / "third-party/web-client.txt").read_text(encoding="utf-8")
        for package in json.loads((ROOT / "web/package.json").read_bytes())["dependencies"]:
            assert f"\n{package} (" in notices, f"web/public/licenses.txt lacks {package}"
        for binary in [folder / PROGRAM, *map(Path, binaries)]:
            check_binary(binary.resolve())


if __name__ == "__main__":
    main(*sys.argv[1:])
