"""Usage: write.py BINARY FOLDER

Fills a new folder with what this version stores: a record, a database, and what the API says of each
table and evening in it. Run it when a stored format grows. Never change a folder of a released version.
"""

import json
import secrets
import subprocess
import sys
import time
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

sys.path.append(str(Path(__file__).resolve().parents[2] / ".ci"))
from serving import serving

SEATS = {
    "alkort": "NESW",
    "treikort": "NES",
    "alkort-traditional": "NESW",
    "alkort-two": "NS",
    "treikort-traditional": "NES",
}
TRICKS_IN_ALKORT = 11


def fetch(url: str, body: object = None, token: str | None = None) -> bytes:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers)) as answer:
        return bytes(answer.read())


def call(url: str, body: object = None, token: str | None = None) -> dict[str, Any]:
    return dict(json.loads(fetch(url, body, token)))


class Table:
    def __init__(self, api: str, table: str, tokens: list[str]) -> None:
        self.id, self.url, self.tokens = table, f"{api}/tables/{table}", tokens

    @staticmethod
    def create(api: str, game: str, occupants: list[str], **more: object) -> "Table":
        made = call(
            f"{api}/tables",
            {"game": game, "name": "Þóra", "seats": dict(zip(SEATS[game], occupants, strict=False)), **more},
        )
        return Table(api, made["id"], [made["token"]])

    def join(self, name: str, seat: str | None = None) -> None:
        self.tokens.append(call(f"{self.url}/join", {"name": name, "seat": seat})["token"])

    def ask(self, path: str, player: int = 0, **body: object) -> dict[str, Any]:
        return call(f"{self.url}/{path}", body, self.tokens[player])

    def wait(self) -> tuple[int, Any]:
        """Lets the bots move, and returns a player who is on turn or sees the end, with what he sees."""
        while True:
            for player, token in enumerate(self.tokens):
                seen = call(self.url, token=token)
                if seen["view"] is None or seen["view"]["legal"] or seen["view"]["winners"]:
                    return player, seen
            time.sleep(0.005)

    def play(self, moves: int) -> None:
        for _ in range(moves):
            player, seen = self.wait()
            if seen["view"]["winners"]:
                return
            self.ask("moves", player, version=seen["version"], move=seen["view"]["legal"][0])

    def describe(self) -> object:
        self.wait()
        seats = [
            {key: seat[key] for key in ("seat", "kind", "name", "level")}
            for seat in call(f"{self.url}/room")["seats"]
        ]
        players = [{"token": token, "sees": call(self.url, token=token)} for token in self.tokens]
        return {
            "id": self.id,
            "seats": seats,
            "players": players,
            "record": fetch(f"{self.url}/record").decode(),
        }


def matches(api: str) -> list[Table]:
    """A finished and an unfinished match of each game, with a line of chat."""
    tables = []
    for game in SEATS:
        rules = {"rounds": 2} if "treikort" in game else {"target": 2 if game == "alkort" else 10}
        for moves in (10_000, 26):
            table = Table.create(api, game, ["human", "human", "regular", "random"], rules=rules)
            table.join('Дмитрий <b>"x"')
            table.ask("chat", text="Gleðileg jól")
            table.play(moves)
            tables.append(table)
    return tables


def other_changes(api: str, finished: Table) -> list[Table]:
    """Tables whose logs hold every other kind of change."""
    waiting = Table.create(api, "alkort", ["human"] * 4, rules={"ranking": "reversed"})
    waiting.ask("seat", seat="S")
    waiting.ask("settings", hints=True)

    record, start = fetch(f"{finished.url}/record").decode(), {"hand": 1, "moves": 0}
    practice = Table.create(
        api, "alkort", ["human", *call(f"{api}/games")["levels"][-3:]], record=record, **{"from": start}
    )
    practice.play(2)
    practice.ask("take-back", version=practice.wait()[1]["version"])

    busy = Table.create(
        api, "treikort", ["human", "human", "regular"], rules={"rounds": 1, "tribute": "every-hand"}
    )
    busy.join("Jón")
    time.sleep(0.5)
    busy.ask("seats/E/stand-in")
    busy.ask("reclaim", 1)
    busy.join("Latecomer", "S")

    helped = Table.create(
        api, "treikort", ["human", "regular", "regular"], rules={"first-pope": "N"}, hints=True
    )
    helped.ask("requests", type="take-help", version=helped.wait()[1]["version"])
    helped.play(4)
    rematch = Table(api, finished.ask("rematch")["id"], finished.tokens)
    return [waiting, practice, busy, helped, played_on(api), rematch]


def played_on(api: str) -> Table:
    """A match that ended with no Pope, in the round that was then added."""
    while True:
        table = Table.create(api, "treikort", ["human", "regular", "regular"], rules={"rounds": 1})
        table.play(10_000)
        if call(f"{table.url}/room")["can_play_on"]:
            table.ask("requests", type="play-on", version=table.wait()[1]["version"])
            table.play(4)
            return table


def answer(api: str, path: str, token: str, keys: list[str]) -> object:
    """The parts of an answer that must never change."""
    whole = call(f"{api}/{path}", token=token)
    return {"path": path, "token": token, "holds": {key: whole[key] for key in keys}}


def company(api: str) -> object:
    """A table with its settings changed, a guest removed, an outside bot let in and an application waiting."""
    table = Table.create(api, "alkort", ["human"] * 4)
    table.join("Jón", "E")
    table.ask("seats/E/remove", name="Jón")
    for seat, is_bot in ("E", True), ("S", False):
        room = table.ask("applications", name=seat, seat=seat, token=secrets.token_hex(16), bot=is_bot)
        if is_bot:
            table.ask(f"applications/{room['applications'][0]['number']}", grant=True)
    table.ask("settings", unhurried=True, chat=False)
    keys = ["approval", "unhurried", "chat", "listed", "applications", "news", "host"]
    return answer(api, f"tables/{table.id}/room", table.tokens[0], keys)


def evening(api: str, **plan: object) -> object:
    """One round played, with guests coming and going, and a second under way."""
    made = call(f"{api}/evenings", {"title": "Þorrablót", "rounds": 3, "hands": 1, **plan})
    path, tokens = f"evenings/{made['id']}", [secrets.token_hex(16) for _ in range(4)]

    def ask(kind: str, token: str = made["token"], **body: object) -> dict[str, Any]:
        return call(f"{api}/{path}/requests", {"type": kind, **body}, token)

    def tables_once(phase: str) -> list[dict[str, Any]]:
        while (latest := call(f"{api}/{path}")["rounds"][0])["phase"] != phase:
            time.sleep(0.01)
        return list(latest["tables"])

    for name, token in zip(["Þóra", "=1+1", "Jón"], tokens, strict=False):
        ask("join", token, name=name)
    ask("attend", guest=2, present=False)
    ask("answer-claim", number=ask("claim", tokens[3], guest=1)["claims"][0]["number"], grant=True)
    if plan.get("partners") == "stay":
        ask("pair", guest=0, partner=1)
    if plan.get("same_cards"):
        for name in "Afi", "Amma", "Ari":
            tokens.append(secrets.token_hex(16))
            ask("join", tokens[-1], name=name)
    else:
        for name in "Afi", "Amma", "Ari", "Björk":
            ask("add-guest", name=name)
    ask("start-round", round=1)
    for table in tables_once("playing"):
        if table["id"]:
            holders = {0: tokens[0], 1: tokens[3], **dict(enumerate(tokens[4:], start=3))}
            seated = [holders[seat["guest"]] for seat in table["seats"] if seat["guest"] is not None]
            Table(api, table["id"], seated).play(len(seated) * TRICKS_IN_ALKORT)
        else:
            ask(
                "score", round=1, table=table["number"], revision=0, first_dealer="N", hands=[{"winner": "E"}]
            )
    tables_once("over")
    if not plan.get("same_cards"):
        ask("score", round=1, table=1, revision=1, first_dealer="N", hands=[{"winner": "N", "answer": []}])
        ask("rest", guest=3, rests=True)
    ask("rename", guest=0, name="Þóra Björg")
    ask("remove", guest=2)
    ask("door", open=False)
    ask("replan", rounds=2)
    ask("start-round", round=2)
    tables_once("playing")
    return answer(api, path, made["token"], ["plan", "over", "guests", "organiser", "rounds", "standings"])


def write_lines(file: Path, values: list[object]) -> None:
    lines = [json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n" for value in values]
    file.write_bytes("".join(lines).encode())


def main(binary: Path, folder: Path) -> None:
    folder.mkdir()
    play = ["play", "treikort", "--seed", "1", "--bots", "random", "--seat", "E", "--save", "record.toml"]
    subprocess.run([binary, *play], cwd=folder, input=b"1\n" * 60, stdout=subprocess.DEVNULL, check=True)
    (folder / "record.json").write_bytes(
        subprocess.check_output([binary, "check", "--json", "record.toml"], cwd=folder)
    )
    with serving(binary, folder, "--no-rate-limit", "--test-away-ms=300") as address:
        api = f"http://{address}/api"
        tables = matches(api)
        tables += other_changes(api, tables[0])
        write_lines(folder / "tables.jsonl", [table.describe() for table in tables])
        evenings = [
            evening(api, game="alkort", partners="stay"),
            evening(api, game="alkort", same_cards=True),
        ]
        write_lines(folder / "answers.jsonl", [company(api), *evenings])
    (folder / "tables.sqlite-lock").unlink()


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
