"""Operators that a beginner will try on a law, and that have no one meaning."""

from typing import NoReturn

from pachisi._support.i18n import _
from pachisi.errors import CalculationError


class Slips:
    """Each says what to write instead."""

    __array_ufunc__ = None  # or numpy's numbers would take a law for a list

    def _no_comparison(self, _other: object) -> NoReturn:
        message = _(
            "A law is not one number, so it cannot be compared. For a chance, write a.at_least(5), "
            "a.at_most(5) or exact.joint(a, b).chance(lambda x, y: x > y). "
            "For the larger of two outcomes, write exact.joint(a, b).map(max)."
        )
        raise CalculationError(message)

    __lt__ = __le__ = __gt__ = __ge__ = _no_comparison

    def _no_operator(self, _other: object = None) -> NoReturn:
        message = _(
            "Laws take +, -, *, / and abs. For anything else use map, as in "
            "a.map(lambda k: k ** 2) or exact.joint(a, b).map(lambda x, y: x % y)."
        )
        raise CalculationError(message)

    __pow__ = __rpow__ = __mod__ = __rmod__ = __floordiv__ = __rfloordiv__ = _no_operator
    __and__ = __or__ = __matmul__ = __rmatmul__ = __round__ = _no_operator
