"""Exact answers in sympy, derived from the rules that the board plays."""

from ._capture_risk import risk
from ._distribution import Distribution
from ._joint import joint
from ._journeys import journey, race
from ._starts import first_out, roll_off
from ._turns import hit, throw, turn_total, wait

__all__ = [
    "Distribution",
    "first_out",
    "hit",
    "joint",
    "journey",
    "race",
    "risk",
    "roll_off",
    "throw",
    "turn_total",
    "wait",
]
