"""Usage: check_nginx.py BINARY

Plays through deploy/nginx.conf, over TLS and under its sub-path, with its password turned on and only
its ports and files changed. Needs nginx, openssl and the websocket-client package.
"""

import base64
import http.client
import json
import re
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import websocket
from serving import ROOT, check_only_client, client_files, running, serving

PUBLIC_URL = "https://example.org/alkort/"
# A second loopback address tells the player apart from the proxy.
PLAYER = "127.0.0.2"
PASSWORD = {"Authorization": "Basic " + base64.b64encode(b"family:secret").decode()}
LARGEST_BODY = 6 << 20


class Site:
    def __init__(self, port: int, certificate: Path) -> None:
        self.port = port
        self.tls = ssl.create_default_context(cafile=certificate)

    def request(
        self, path: str, body: object = None, headers: dict[str, str] = PASSWORD
    ) -> tuple[http.client.HTTPResponse, bytes]:
        connection = http.client.HTTPSConnection(
            "127.0.0.1", self.port, timeout=60, context=self.tls, source_address=(PLAYER, 0)
        )
        headers = {"X-Forwarded-For": "192.0.2.1", "Origin": f"https://127.0.0.1:{self.port}"} | headers
        connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
        response = connection.getresponse()
        return response, response.read()

    def api(self, path: str, body: object = None, token: str = "") -> dict[str, Any]:
        headers = PASSWORD | ({"Alkort-Token": token} if token else {})
        response, contents = self.request(f"/alkort/api/{path}", body, headers)
        assert response.status in (200, 201), (path, contents)
        return dict(json.loads(contents))

    def by_socket(self, table: str, token: str, headers: dict[str, str]) -> Iterator[dict[str, Any]]:
        plain = socket.create_connection(("127.0.0.1", self.port), 60, (PLAYER, 0))
        secure = self.tls.wrap_socket(plain, server_hostname="127.0.0.1")
        url = f"wss://127.0.0.1:{self.port}/alkort/api/tables/{table}/live"
        stream = websocket.create_connection(url, socket=secure, header=headers)
        stream.send(json.dumps({"token": token, "after": None}))
        while True:
            yield json.loads(stream.recv())

    def by_polling(self, table: str, token: str) -> Iterator[dict[str, Any]]:
        after = mark = None
        while True:
            answer = self.api(f"tables/{table}/live", {"after": after, "mark": mark}, token)
            mark = answer["mark"]
            for message in answer["messages"]:
                after = message.get("seq", after)
                yield message


def configure(folder: Path, upstream: str) -> Site:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{certify} {files}".split(), cwd=folder, check=True, capture_output=True)
    (folder / "passwords").write_text("family:{PLAIN}secret\n")
    example = (ROOT / "deploy/nginx.conf").read_text()
    for real, here in {
        "127.0.0.1:7427": upstream,
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/example.org": str(folder),
        "# auth_basic": "auth_basic",
        "/etc/nginx/alkort.htpasswd": str(folder / "passwords"),
    }.items():
        assert real in example, real
        example = example.replace(real, here)
    temporary = "".join(
        f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    limits = " ".join(re.findall(r"^#   (.*)", example, re.MULTILINE))
    main = f"daemon off; master_process off; pid nginx.pid; {limits}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {temporary}\n{example} }}")
    return Site(port, folder / "fullchain.pem")


def wait_for(site: Site) -> None:
    for _ in range(300):
        try:
            site.api("games")
            return
        except ConnectionRefusedError:
            time.sleep(0.1)
    raise TimeoutError("nginx did not start")


def check_client(site: Site) -> None:
    redirect, _ = site.request("/alkort")
    assert redirect.getheader("Location", "").endswith("/alkort/")
    files = client_files()
    assert site.request("/alkort/")[1] == files["index.html"]
    assert b'="/' not in files["index.html"], "a link from the root would leave the sub-path"
    for name, contents in files.items():
        assert site.request(f"/alkort/{name}")[1] == contents, name


def check_refusals(site: Site) -> None:
    assert site.request("/alkort/api/games", headers={})[0].status == 401
    foreign = PASSWORD | {"Origin": "https://127.0.0.1:1"}
    assert (
        json.loads(site.request("/alkort/api/tables", {"name": ""}, foreign)[1])["error"]["code"]
        == "other-origin"
    )
    # The server itself answers a body of the largest size that it takes, in JSON.
    body = {"record": "x" * (LARGEST_BODY - len('{"record": ""}'))}
    assert json.loads(site.request("/alkort/api/replays", body)[1])["error"]["code"]


def check_match(site: Site) -> None:
    """Plays a match in which each move reaches both players' streams before the next is made.

    North's browser sends the password with its WebSocket. South's is Safari, which does not, and so polls.
    """
    seats = {"N": "human", "S": "human"}
    host = site.api("tables", {"game": "alkort-two", "rules": {"target": 1}, "name": "Þóra", "seats": seats})
    table = f"tables/{host['id']}"
    assert site.api(f"{table}/invitation")["url"].startswith(PUBLIC_URL)
    tokens = {"N": host["token"], "S": site.api(f"{table}/join", {"name": "Jón"})["token"]}
    try:
        next(site.by_socket(host["id"], tokens["S"], headers={}))
        raise AssertionError("a socket got past the password")
    except websocket.WebSocketBadStatusException as refusal:
        assert refusal.status_code == 401
    streams = [site.by_socket(host["id"], tokens["N"], PASSWORD), site.by_polling(host["id"], tokens["S"])]
    assert all(next(stream)["type"] == "snapshot" for stream in streams)
    while turn := site.api(table)["view"]["turn"]:
        seen = site.api(table, token=tokens[turn])
        move = {"version": seen["version"], "move": seen["view"]["legal"][0]}
        version = site.api(f"{table}/moves", move, tokens[turn])["version"]
        for stream in streams:
            messages = (next(stream) for _ in range(6))
            assert any(message.get("frame", {}).get("version") == version for message in messages)
    assert site.api(table)["view"]["winners"]


def main(binary: str) -> None:
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile("w+") as log:
        folder = Path(name)
        flags = f"--public-url={PUBLIC_URL} --trusted-proxy=127.0.0.1 --log-format=json --log-level=debug"
        with serving(Path(binary).resolve(), folder, *flags.split(), log=log) as address:
            site = configure(folder, address)
            with running(["nginx", "-p", name, "-c", "nginx.conf", "-e", "stderr"], folder):
                wait_for(site)
                check_client(site)
                check_refusals(site)
                check_match(site)
        check_only_client(log, PLAYER)
    print("a match was played through nginx, under a sub-path and a password, by WebSocket and by polling")


if __name__ == "__main__":
    main(*sys.argv[1:])
