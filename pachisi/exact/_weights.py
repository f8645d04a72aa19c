"""Chances as whole weights over one total, so that sums and products need no cancelling.

A weight is an int, or a polynomial with whole coefficients when p is a symbol. Results are
cancelled once, at the end, which is many times faster than working with sympy fractions.
"""

from collections.abc import Iterable
from fractions import Fraction
from math import lcm
from typing import Any, Generic, TypeAlias, TypeVar

import sympy
from sympy.polys.rings import sring

Exact: TypeAlias = Any  # a sympy number or expression
Weight: TypeAlias = Any
Key = TypeVar("Key")

LONGEST_FACTORED = 60  # degree; past it, factoring is slow and the result no easier to read


class Weights(Generic[Key]):
    """A law as `of[outcome] / total`."""

    def __init__(self, law: Iterable[tuple[Key, Any]]) -> None:
        outcomes, chances = zip(*law, strict=True)
        self.is_symbolic = any(getattr(chance, "free_symbols", None) for chance in chances)
        weights: list[Weight]
        if self.is_symbolic:
            top, bottom = zip(*(as_sympy(c).as_numer_denom() for c in chances), strict=True)
            ring, parts = sring([*top, *bottom], domain=sympy.ZZ)
            tops, bottoms = parts[: len(top)], parts[len(top) :]
            self.total: Weight = ring.one
            for part in set(bottoms):
                self.total = self.total.lcm(part)
            weights = [t * (self.total // b) for t, b in zip(tops, bottoms, strict=True)]
        else:
            self.total = lcm(*(int(chance.denominator) for chance in chances))
            weights = [int(c.numerator) * (self.total // int(c.denominator)) for c in chances]
        self.of: dict[Key, Weight] = dict(zip(outcomes, weights, strict=True))
        self.one: Weight = self.total**0
        # What one more throw adds to a result: bits, or degrees of p.
        self.growth = max(map(size, (self.total, *weights)))


def size(weight: Weight) -> int:
    return weight.bit_length() if isinstance(weight, int) else max(0, sum(weight.degrees()))


def ratio(top: Weight, bottom: Weight) -> Exact:
    """One weight over another, in lowest terms."""
    if isinstance(bottom, int):
        return sympy.Rational(top, bottom)
    top, bottom = bottom.ring(top).cancel(bottom)
    quotient = top.as_expr() / bottom.as_expr()
    return sympy.factor(quotient) if size(top) + size(bottom) <= LONGEST_FACTORED else quotient


def as_sympy(number: Any) -> Exact:
    if isinstance(number, int | Fraction):
        return sympy.Rational(number.numerator, number.denominator)
    return number


def tidy(value: Exact) -> Exact:
    """An expression in p as one quotient in lowest terms, so that equal ones look equal."""
    return sympy.cancel(value) if value.free_symbols else value
