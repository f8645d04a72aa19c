"""An experiment in stages, in which each law depends on what came before."""

from collections.abc import Mapping
from functools import reduce
from math import lcm
from typing import Any

from pachisi._support.progress import tracked

from ._outcomes import is_tuple
from ._sums import check_pairs
from ._weights import Weights, alike


def path(before: Any, last: Any) -> tuple[Any, ...]:
    """A third stage gives (x, y, z), which is easier to use than ((x, y), z)."""
    return (*before, last) if is_tuple(before) else (before, last)


def staged(first: Weights[Any], seconds: Mapping[Any, Weights[Any]]) -> Weights[Any]:
    """The weight of each path: the product along it."""
    paths = sum(len(second.of) for second in seconds.values())
    check_pairs(paths, first.total)
    first, *others = alike([first, *seconds.values()])
    totals = {other.total for other in others}
    common = reduce(lambda a, b: a.lcm(b), totals) if first.is_symbolic else lcm(*totals)
    check_pairs(paths, first.total * common)
    of: dict[Any, Any] = {}
    for x, second in tracked(zip(seconds, others, strict=True), len(others)):
        scale = first.of[x] * (common // second.total)
        for y, weight in second.of.items():
            of[path(x, y)] = of.get(path(x, y), 0) + scale * weight
    return Weights.over(of, first.total * common)
