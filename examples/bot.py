"""A small bot: it leads its sevens, and otherwise plays any legal move."""

import json
import random
import sys
from typing import Any


def choose(view: dict[str, Any]) -> str:
    legal: list[str] = view["legal"]
    on_lead = not view["events"] or view["events"][-1]["type"] != "play"
    sevens = [move for move in legal if move.startswith("7")]
    others = [move for move in legal if move not in sevens]
    return random.choice(sevens if on_lead and sevens else others or legal)


for line in sys.stdin:
    print(json.dumps({"move": choose(json.loads(line))}), flush=True)
