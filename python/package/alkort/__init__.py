"""Alkort and Treikort for bot authors: the rules, the built-in bots, the solver and a batched environment.

`alkort.pettingzoo` and `alkort.openspiel` each need their framework, so they are imported separately.
"""

from alkort._batch import Batch, Step
from alkort._layout import OBSERVATION_PARTS
from alkort._native import (
    ACTIONS,
    GAMES,
    LEVELS,
    OBSERVATION_SIZE,
    IllegalMove,
    Match,
    __version__,
    action_mask,
    bot_move,
    observe,
)
from alkort._types import View

__all__ = [
    "ACTIONS",
    "GAMES",
    "LEVELS",
    "OBSERVATION_PARTS",
    "OBSERVATION_SIZE",
    "Batch",
    "IllegalMove",
    "Match",
    "Step",
    "View",
    "__version__",
    "action_mask",
    "bot_move",
    "observe",
]
