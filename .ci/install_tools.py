"""Usage: install_tools.py FOLDER PACKAGE…

Installs programs that Debian lacks from conda-forge, into FOLDER/bin. It needs the py-rattler package,
and no conda.
"""

import asyncio
import sys

from rattler import VirtualPackage, install, solve


async def main(folder: str, *packages: str) -> None:
    records = await solve(["conda-forge"], packages, virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
