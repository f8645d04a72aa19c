"""Exact answers in sympy, derived from the rules that the board plays."""

from ._capture_risk import risk
from ._distribution import Distribution
from ._joint import joint
from ._journeys import journey, race
from ._luck import luck
from ._markov import chain
from ._starts import first_out, roll_off
from ._turns import hit, throw, turn_total, wait
from ._winner import winner

__all__ = [
    "Distribution",
    "chain",
    "first_out",
    "hit",
    "joint",
    "journey",
    "luck",
    "race",
    "risk",
    "roll_off",
    "throw",
    "turn_total",
    "wait",
    "winner",
]
