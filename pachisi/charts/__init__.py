"""Charts in one style. Each takes matplotlib axes as `ax`, or makes them, and returns them."""

from ._boards import heat
from ._chains import graph
from ._falls import outcomes
from ._games import lengths, wins
from ._laws import bars
from ._luck import luck
from ._tallies import pooled, settling
from ._trees import tree

__all__ = [
    "bars",
    "graph",
    "heat",
    "lengths",
    "luck",
    "outcomes",
    "pooled",
    "settling",
    "tree",
    "wins",
]
