"""The shapes of plain values."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

Episode = Literal["hand", "match"]
HouseRules = Mapping[str, int | str]


class Event(TypedDict):
    """Something that happened in a hand. `card` is None where the seat did not see it."""

    type: str
    seat: str
    to: NotRequired[str]
    card: NotRequired[str | None]
    cards: NotRequired[list[str]]


class View(TypedDict):
    """All that one seat knows: a line of the bot protocol, as `json.loads` reads it."""

    game: str
    rules: dict[str, int | str]
    seat: str | None
    dealer: str
    turn: str | None
    hand: list[str]
    legal: list[str]
    events: list[Event]
    previous: list[Event] | None
    past: list[dict[str, int]]
    pope: str | None
    titles: dict[str, int] | None
    winners: list[str] | None
