"""Usage: check_image.py IMAGE…

Checks the layers of container images, each a file that `podman save` or `docker save` wrote. Podman makes a
missing volume by itself, so running an image there does not show that Docker can.
"""

import json
import sys
import tarfile
from pathlib import PurePosixPath
from typing import IO, Any


def read(path: str) -> tuple[dict[str, Any], dict[PurePosixPath, tarfile.TarInfo]]:
    """An image's settings, and the files of all its layers."""
    with tarfile.open(path) as image:

        def member(name: str) -> IO[bytes]:
            contents = image.extractfile(name)
            assert contents, name
            return contents

        (manifest,) = json.load(member("manifest.json"))
        files: dict[PurePosixPath, tarfile.TarInfo] = {}
        for name in manifest["Layers"]:
            with tarfile.open(fileobj=member(name)) as layer:
                files |= {PurePosixPath("/", file.name): file for file in layer}
        return json.load(member(manifest["Config"]))["config"], files


def check(path: str) -> None:
    config, files = read(path)
    user = int(config["User"].split(":")[0])
    assert user != 0, "it runs as root"
    program = files[PurePosixPath(config["Entrypoint"][0])]
    assert program.isfile() and program.mode & 0o001, "its user cannot run the program"
    assert config["Healthcheck"]["Test"][-1] == "health"
    assert PurePosixPath("/licenses/LICENSE-MIT") in files

    variables = dict(line.split("=", 1) for line in config["Env"])
    folder = PurePosixPath(variables["ALKORT_DATABASE"]).parent
    assert str(folder) in config["Volumes"], f"{folder} is not a volume"
    assert folder in files, f"no layer has {folder}, so Docker would make it for root"
    assert files[folder].isdir() and files[folder].uid == user and files[folder].mode & 0o700 == 0o700, (
        f"user {user} cannot write in {folder}"
    )
    print(f"{path} can keep its tables in {folder}")


if __name__ == "__main__":
    assert sys.argv[1:], __doc__
    for argument in sys.argv[1:]:
        check(argument)
