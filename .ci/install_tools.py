"""Usage: install_tools.py FOLDER PACKAGE…

Installs programs that Debian lacks from conda-forge, into FOLDER/bin. It needs the py-rattler package,
and no conda.
"""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def main(folder: str, *packages: str) -> None:
    records = await solve(["conda-forge"], packages, virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
    # rattler's threads can abort Python while it shuts down. A failure has already raised by now.
    os._exit(0)
