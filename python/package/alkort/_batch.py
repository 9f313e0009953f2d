"""Many episodes at once, on NumPy arrays."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from alkort._native import Match, NativeBatch
from alkort._types import Episode, HouseRules


class Step(NamedTuple):
    """A row for each episode of a batch. The arrays are new each time, so they can be kept."""

    observations: NDArray[np.int8]
    """What the player on turn knows."""
    masks: NDArray[np.bool_]
    """Which actions he may take."""
    players: NDArray[np.int64]
    """Who he is, as an index into `Match.seats`."""
    rewards: NDArray[np.float32]
    """A column for each player. They are zero except where `done` is true."""
    done: NDArray[np.bool_]
    """Whether the step ended an episode. The first three arrays then belong to the next one."""


class Batch:
    """`size` episodes side by side, each followed at once by another.

    `bots` gives seats to built-in levels, as in `{"E": "regular", "W": "regular"}`. The caller plays the
    rest. A batch works without the GIL, so threads that each have their own run in parallel.
    """

    def __init__(
        self,
        game: str,
        size: int,
        *,
        rules: HouseRules | None = None,
        episode: Episode = "hand",
        bots: Mapping[str, str] | None = None,
        seed: int | None = None,
    ) -> None:
        if not isinstance(bots, Mapping | None):
            raise TypeError('bots must map seats to levels, as in {"S": "regular"}')
        self._native = NativeBatch(game, size, dict(rules or {}), episode, dict(bots or {}), seed)
        self._size = size

    def observe(self) -> Step:
        """How things stand, with no move made and so no reward."""
        return self._shaped(Step(*self._native.observe()))

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action in each row and lets the bots answer. On an error no row changes."""
        chosen = np.asarray(actions)
        if chosen.shape != (self._size,):
            raise ValueError(f"the actions must have the shape ({self._size},), not {chosen.shape}")
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"the actions must be integers, not {chosen.dtype}")
        return self._shaped(Step(*self._native.step(chosen.astype(np.int64))))

    def match(self, row: int) -> Match:
        """A copy of the match that is being played in a row."""
        return self._native.match_at(row)

    def _shaped(self, flat: Step) -> Step:
        return Step(
            flat.observations.reshape(self._size, -1),
            flat.masks.view(np.bool_).reshape(self._size, -1),
            flat.players,
            flat.rewards.reshape(self._size, -1),
            flat.done,
        )
