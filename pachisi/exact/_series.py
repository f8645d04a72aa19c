"""The first chances of a sum of counts that have no last value.

A count's chances are kept as whole coefficients: the k-th after its lowest outcome is
`coefficients[k] / (first · base**k)`. Products keep that form, so no fraction is ever cancelled.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from math import gcd, isqrt, lcm, prod
from typing import NamedTuple

from pachisi._support.i18n import _
from pachisi._support.progress import tracked
from pachisi.errors import CalculationError

from . import _limits as limits
from ._sums import series_power
from ._weights import Exact, Weight, common_ring, lifted, ratio, size

MAX_WORK = 10**8  # products, weighted by their size
TRIAL_LENGTH = {False: 24, True: 3}  # enough coefficients to see how fast they grow


class Term(NamedTuple):
    """So many copies of a count, each multiplied by `stride`."""

    weight_at: Callable[[int], tuple[Weight, Weight]]  # a chance, as its top and its bottom
    lowest: int
    stride: int
    copies: int


class _Graded(NamedTuple):
    coefficients: list[Weight]
    first: Weight
    base: Weight


class Series:
    """The chances of a sum, worked out as far as they are asked for."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self._terms = terms
        self.lowest = sum(term.lowest * term.stride * term.copies for term in terms)
        self._ring = common_ring(term.weight_at(term.lowest)[1] for term in terms)
        self._known = _Graded([], 1, 1), [0]  # with the running totals

    def __getitem__(self, outcome: int) -> Exact:
        return self._chance(outcome, cumulative=False)

    def at_most(self, outcome: int) -> Exact:
        return self._chance(outcome, cumulative=True)

    def _chance(self, outcome: int, cumulative: bool) -> Exact:
        k = outcome - self.lowest
        if k < 0:
            return ratio(0, 1)
        if k >= len(self._known[0].coefficients):
            self._extend(k + 1)
        series, totals = self._known
        return ratio(
            (totals if cumulative else series.coefficients)[k], series.first * series.base**k
        )

    @cached_property
    def _longest(self) -> int:
        """How many coefficients can be found in seconds."""
        symbolic = self._ring is not None
        trials = self._graded(TRIAL_LENGTH[symbolic])
        start, growth = 0, size(self._common_base(trials))
        for trial, term in zip(trials, self._terms, strict=True):
            sizes = [max(size(trial.first), size(weight)) for weight in trial.coefficients]
            start += sizes[0] * term.copies
            growth = max(growth, (sizes[-1] - sizes[0]) // max(1, len(sizes) - 1))
        products = len(self._terms) - 1 + sum(term.copies > 1 for term in self._terms)

        def work(length: int) -> int:
            longest = start + length * growth
            cost = longest**2 if symbolic else 1 + longest * isqrt(longest) // 10_000
            return products * length**2 * cost

        return bisect_right(range(1, limits.MAX_STEPS), MAX_WORK, key=work)

    def _extend(self, length: int) -> None:
        what, symbolic = _("the value asked for, beyond the lowest"), self._ring is not None
        limits.check(what, length - 1, max(0, self._longest - 1), symbolic)
        # Going further than asked saves starting again at every step of a loop.
        ahead = min(self._longest, len(self._known[0].coefficients) * 3 // 2)
        try:
            series = self._product(max(length, ahead))
        except CalculationError:  # a term's own limit may lie between the two
            series = self._product(length)
        totals = series.coefficients[:1]
        for coefficient in series.coefficients[1:]:
            totals.append(totals[-1] * series.base + coefficient)
        self._known = series, totals

    def _graded(self, length: int) -> list[_Graded]:
        return [_graded(term, (length - 1) // term.stride + 1, self._ring) for term in self._terms]

    def _common_base(self, parts: Sequence[_Graded]) -> Weight:
        bases = {part.base for part in parts}
        return lcm(*bases) if self._ring is None else prod(bases)

    def _product(self, length: int) -> _Graded:
        parts = self._graded(length)
        base, first, result = self._common_base(parts), 1, None
        for part, term in zip(parts, self._terms, strict=True):
            own = part.coefficients
            if term.copies > 1:
                own = series_power(dict(enumerate(own)), term.copies, len(own))
            spread: list[Weight] = [0] * length
            step = base**term.stride // part.base if len(own) > 1 else 1
            spread[:: term.stride] = [weight * step**k for k, weight in enumerate(own)]
            result = spread if result is None else _multiplied(result, spread)
            first *= part.first**term.copies
        return _Graded(result or [], first, base)


def _graded(term: Term, length: int, ring: object) -> _Graded:
    term.weight_at(term.lowest + length - 1)  # past the count's own limit, this refuses at once
    chances = [
        [lifted(part, ring) for part in term.weight_at(term.lowest + k)] for k in range(length)
    ]
    first, base = _missing(*chances[0]), lifted(1, ring)
    coefficients: list[Weight] = []
    for k, (top, bottom) in enumerate(tracked(chances, length)):
        top = top * first * base**k
        if top % bottom:
            extra = _missing(top, bottom)
            coefficients = [weight * extra**i for i, weight in enumerate(coefficients)]
            top, base = top * extra**k, base * extra
        coefficients.append(top // bottom)
    return _Graded(coefficients, first, base)


def _missing(top: Weight, bottom: Weight) -> Weight:
    """The least factor that makes this fraction whole."""
    return bottom // (gcd(top, bottom) if isinstance(bottom, int) else bottom.gcd(top))


def _multiplied(one: list[Weight], other: list[Weight]) -> list[Weight]:
    terms = [(i, weight) for i, weight in enumerate(other) if weight]
    return [
        sum(weight * one[k - i] for i, weight in terms if i <= k) for k in tracked(range(len(one)))
    ]
