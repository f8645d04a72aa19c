"""Exact answers in sympy, derived from the rules that the board plays."""

from .capture_risk import risk
from .distribution import Distribution
from .journeys import journey, race
from .starts import first_out, roll_off
from .turns import hit, throw, turn_total, wait

__all__ = [
    "Distribution",
    "first_out",
    "hit",
    "journey",
    "race",
    "risk",
    "roll_off",
    "throw",
    "turn_total",
    "wait",
]
