"""What an answer is read as: its values, each with the precision that it claims."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import sympy

from pachisi._support.i18n import language
from pachisi.exact._weights import Exact

FLOAT_DIGITS = 12  # past these, a float's digits may be the noise of its arithmetic


class Link(Enum):
    """How a value is tied to the one before it."""

    EQUAL = auto()  # "13/64 = 0.2"
    RESTATED = auto()  # "3/8, so 37.5%", which may also bring in another quantity
    LISTED = auto()  # "3/8 or 37.5%"


@dataclass(frozen=True)
class Stated:
    """One of the values that an answer states."""

    value: Exact
    text: str  # as it was read, to show to the learner
    link: Link = Link.EQUAL
    unit: Exact | None = None  # its last decimal place, if it may have been rounded
    noise: Exact = sympy.S.Zero  # how far floating point may have moved it
    is_cut: bool = False  # more digits follow those given
    is_estimate: bool = False  # "about 1 in 5"
    is_above: bool = False  # "almost 190"
    operands: tuple[Exact, ...] = ()  # the numbers in it, if it is a calculation

    @property
    def has_two_digits(self) -> bool:
        return self.unit is not None and bool(abs(self.value) >= 10 * self.unit)

    def rounds(self, exact: Exact) -> bool:
        """Whether this is a way to write that number with fewer digits."""
        if self.unit is None or not exact.is_Rational:
            return False
        gap = exact - self.value
        if exact.is_Integer:
            return bool(abs(gap) <= self.noise)
        if self.value == 0 or (self.unit >= 1 and exact < 1):
            return False
        return bool(abs(gap) <= self.unit / 2 + self.noise or (self.is_cut and 0 < gap < self.unit))


class Reading(NamedTuple):
    """The values that an answer states, in order."""

    values: Sequence[Stated]

    @property
    def value(self) -> Exact:
        return self.values[-1].value

    def __str__(self) -> str:
        first, *others = self.values
        return first.text + "".join(_joint(stated) + stated.text for stated in others)


def _joint(stated: Stated) -> str:
    if stated.link is not Link.EQUAL:
        return "\u202f; " if language() == "fr" else "; "
    return " ≈ " if stated.is_estimate else " = "


def with_local_mark(digits: str) -> str:
    return digits.replace(".", ",") if language() == "fr" else digits
