"""Outcomes and chances in the one form that a law keeps them in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Rational
from typing import Any

import sympy
from sympy import oo

from pachisi._support.arguments import fraction, shown
from pachisi._support.i18n import _
from pachisi.errors import CalculationError

from ._weights import Exact, as_sympy


@dataclass(frozen=True, repr=False)
class MoreThan:
    """The outcome into which `up_to` gathers the rest of a law. It compares up to `bound`."""

    bound: int

    def check_below(self, value: Any) -> None:
        if value > self.bound:
            message = _("This law stops at {n}. Call up_to with a larger number.", n=self.bound)
            raise CalculationError(message)

    def __gt__(self, value: Any) -> bool:
        self.check_below(value)
        return True

    def __le__(self, value: Any) -> bool:
        return not self > value

    __ge__ = __gt__
    __lt__ = __le__

    def __repr__(self) -> str:
        return f">{self.bound}"


def is_number(value: object) -> bool:
    return isinstance(value, Rational) or value is oo


def as_outcome(value: object) -> Any:
    """3, 3.0 and sympy's 3 are the same outcome."""
    if value is sympy.true or value is sympy.false:
        return bool(value)
    if type(value) in (int, bool) or isinstance(value, str):
        return value
    if (number := fraction(value)) is not None:
        return int(number) if number.denominator == 1 else as_sympy(number)
    return oo if isinstance(value, float) and value == oo else value


def as_number(value: object) -> Any:
    number = as_outcome(value)
    if not is_number(number):
        raise CalculationError(_("{value} is not a number.", value=shown(value)))
    return number


def as_chance(value: object) -> Exact:
    if isinstance(value, sympy.Expr) and value.free_symbols and not value.has(sympy.Float):
        return value
    number = fraction(value)
    if number is None or number < 0:
        raise CalculationError(_("{value} is not a chance.", value=shown(value)))
    return as_sympy(number)


def ordered(chances: Mapping[Any, Exact]) -> dict[Any, Exact]:
    """The outcomes that can happen: ascending if they are numbers, else as given."""
    possible = [outcome for outcome in chances if chances[outcome] != 0]
    if all(map(is_number, possible)):
        possible.sort()
    return {outcome: chances[outcome] for outcome in possible}


def applied(function: Callable[[Any], object], outcome: Any) -> object:
    try:
        return function(outcome)
    except TypeError as error:
        if not isinstance(outcome, MoreThan):
            raise
        raise CalculationError(
            _("The outcome {rest} can only be compared. Test for it first.", rest=outcome)
        ) from error
