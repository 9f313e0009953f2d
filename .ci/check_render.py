"""Usage: check_render.py BINARY

Starts the binary with the command and the variables of render.yaml, and only its address and disk changed.
Then it asks for a table as Render's proxies would. Needs the PyYAML package.
"""

import http.client
import json
import shlex
import sys
import tempfile
from pathlib import Path

import yaml
from serving import ROOT, check_only_client, running

SITE = "alkort.example.org"
PLAYER = "192.0.2.1"
FORWARDED = {
    "Host": SITE,
    "Origin": f"https://{SITE}",
    "X-Forwarded-For": f"{PLAYER}, 104.22.17.40, 10.1.2.3",
}


def main(binary: str) -> None:
    (service,) = yaml.safe_load((ROOT / "render.yaml").read_bytes())["services"]
    with tempfile.TemporaryDirectory() as disk, tempfile.TemporaryFile("w+") as log:
        mounted = service["disk"]["mountPath"]
        variables = [f"{each['key']}={each['value'].replace(mounted, disk)}" for each in service["envVars"]]
        variables += ["PORT=0", f"RENDER_EXTERNAL_URL=https://{SITE}"]
        variables += ["ALKORT_LOG_FORMAT=json", "ALKORT_LOG_LEVEL=debug"]
        start = service["startCommand"].replace("0.0.0.0", "127.0.0.1")
        start = start.replace("./target/dist/alkort", shlex.quote(str(Path(binary).resolve())))
        with running(["env", *variables, "bash", "-c", f"exec {start}"], ROOT, log) as out:
            connection = http.client.HTTPConnection(out.readline().split("//")[1].strip(), timeout=60)

            def ask(path: str, body: str | None = None) -> dict[str, str]:
                connection.request("POST" if body else "GET", path, body, FORWARDED)
                response = connection.getresponse()
                assert response.status in (200, 201), (path, response.read())
                return dict(json.load(response))

            ask(service["healthCheckPath"])
            seats = {"N": "human", "S": "human"}
            table = ask("/api/tables", json.dumps({"game": "alkort-two", "name": "Þóra", "seats": seats}))
            assert ask(f"/api/tables/{table['id']}/invitation")["url"].startswith(f"https://{SITE}/#/")
        assert Path(disk, "alkort.sqlite").exists()
        check_only_client(log, PLAYER)
    print("render.yaml starts a server that keeps its tables on the disk and knows its players' addresses")


if __name__ == "__main__":
    main(*sys.argv[1:])
