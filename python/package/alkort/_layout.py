"""Where each part of an observation lies."""

from collections.abc import Mapping
from itertools import accumulate
from types import MappingProxyType

from alkort._native import PART_SIZES

_ENDS = accumulate(size for _, size in PART_SIZES)

OBSERVATION_PARTS: Mapping[str, slice] = MappingProxyType(
    {name: slice(end - size, end) for (name, size), end in zip(PART_SIZES, _ENDS, strict=True)}
)
