"""Writing many long formulas as products, without the cost of factoring each in full."""

from collections.abc import Iterable

import sympy
from sympy.polys.densearith import dup_div

from ._weights import Exact, Weight, ratio, size

LONGEST_IN_FULL = 20  # degree; a full factoring takes 0.1 s at 60, and a law has dozens to do


class Factoring:
    """Tries only the factors of a chain's own steps, which are nearly always all there are."""

    def __init__(self, steps: Iterable[Weight]) -> None:
        self._steps = steps
        self._factors: list[Weight] | None = None

    def ratio(self, top: Weight, bottom: Weight) -> Exact:
        """One weight over another, in lowest terms."""
        if isinstance(bottom, int) or top == 0 or size(top) + size(bottom) <= LONGEST_IN_FULL:
            return ratio(top, bottom)
        if bottom != 1:
            top, bottom = top.cancel(bottom)
        if bottom.ring.ngens > 1:
            return top.as_expr() / bottom.as_expr()
        return sympy.Mul(*self._parts(top), *(1 / part for part in self._parts(bottom)))

    def _parts(self, weight: Weight) -> list[Exact]:
        if self._factors is None:
            short = (step for step in set(self._steps) if size(step) <= LONGEST_IN_FULL)
            self._factors = list({f for step in short for f, _n in step.factor_list()[1]})
        ring = weight.ring
        content, weight = weight.primitive()
        if weight.LC < 0:
            content, weight = -content, -weight
        parts, rest = [sympy.Integer(content)], weight.to_dense()
        for factor in self._factors:
            divisor, power = factor.to_dense(), 0
            # A factor also divides the value at any number, which is far quicker to test.
            while _value(rest) % _value(divisor) == 0:
                quotient, remainder = dup_div(rest, divisor, ring.domain)
                if remainder:
                    break
                rest, power = quotient, power + 1
            parts.append(factor.as_expr() ** power)
        return [*parts, ring.from_list(rest).as_expr()]


def _value(coefficients: list[int]) -> int:
    return sum(c << 64 * power for power, c in enumerate(reversed(coefficients)))
