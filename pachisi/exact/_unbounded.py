"""Laws with a first outcome and no last one, and their sums. Nothing is cut off."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property
from math import prod
from random import Random
from typing import Any

import sympy
from sympy import oo

from pachisi._support.i18n import _
from pachisi._support.progress import tracked
from pachisi.errors import CalculationError

from . import _limits as limits
from ._distribution import Distribution, certain
from ._outcomes import MoreThan, as_bound, as_outcome, common_unit, how_to_bound, is_number
from ._series import Series, Term
from ._weights import Exact, Weight, Weights, tidy

Terms = Mapping[tuple["Unbounded", Any], int]  # how many copies of each count, with each factor


class Unbounded(Distribution):
    """A law that may have no last outcome. Unless it is a sum, it counts 0, 1, 2 and so on."""

    _stages = 0

    def _weight_at(self, k: int) -> tuple[Weight, Weight]:
        """The chance of a count, as its top and its bottom."""
        raise NotImplementedError

    def _endless(self) -> CalculationError:
        message = _("This law has infinitely many outcomes. Use d.up_to(n), or ask for d[k].")
        return CalculationError(message)

    def _weights_of(self, outcomes: Collection[Any]) -> Weights[Any]:
        # The last comes first: if it is past a limit, the others are not worth working out.
        chances = {k: self[k] for k in tracked(list(outcomes)[::-1])}
        return Weights(chances.items()) if chances else Weights.over({}, 1)

    def _parts(self) -> tuple[Terms, Distribution]:
        """The counts that it adds up, and a finite law added to them."""
        return {(self, 1): 1}, certain(0)

    def _plus(self, other: Distribution) -> Distribution:
        if self.is_finite:
            return super()._plus(other)
        terms, finite = self._parts()
        if isinstance(other, Unbounded) and not other.is_finite:
            more, other = other._parts()
            terms = Counter(terms) + Counter(more)
        elif rests := [k for k in other._summands().of if isinstance(k, MoreThan)]:
            # The sum is known no further than the law that was cut short.
            reach = self._lowest + rests[0].bound - other._lowest
            return self.up_to(int(sympy.ceiling(reach)))._plus(other)
        elif other._lowest is oo:
            return certain(oo)
        return UnboundedSum(terms, finite._plus(other))

    def _times(self, factor: Any) -> Distribution:
        if self.is_finite:
            return super()._times(factor)
        if factor == 0 and self[oo] == 0:
            return certain(0)
        if factor <= 0:
            raise self._needs_an_end()
        terms, finite = self._parts()
        scaled = {(law, as_outcome(own * factor)): n for (law, own), n in terms.items()}
        return UnboundedSum(scaled, finite._times(factor))

    def _repeated(self, n: int) -> Distribution:
        if self.is_finite:
            return super()._repeated(n)
        terms, finite = self._parts()
        copies = {term: n * own for term, own in terms.items()}
        return UnboundedSum(copies, finite._repeated(n)) if n else certain(0)

    def _needs_an_end(self) -> CalculationError:
        if self.is_finite:
            return super()._needs_an_end()
        message = _(
            "A law with no last outcome can be added, shifted, and multiplied or divided by a "
            "positive number. This needs a last outcome."
        )
        return CalculationError(f"{message} {self._how_to_bound()}")

    def _how_to_bound(self) -> str:
        reach = 10 if self.is_symbolic else 100
        last = reach * int(sympy.ceiling((self._lowest + reach / sympy.S(2)) / reach))
        if self._lowest >= 0 and self._is_whole:
            return how_to_bound(last)
        return _(
            "Replace the law by law.up_to({last}).given(lambda k: k <= {last}), "
            "which supposes an outcome up to {last}.",
            last=last,
        )

    @property
    def _is_whole(self) -> bool:
        return True


class UnboundedSum(Unbounded):
    """Independent counts, each times a positive factor, plus a finite law."""

    is_finite = False
    _counts: Terms
    _finite: Distribution

    def __init__(self, counts: Terms, finite: Distribution) -> None:
        vars(self).update(_counts=dict(counts), _finite=finite)

    def _parts(self) -> tuple[Terms, Distribution]:
        return self._counts, self._finite

    def _definition(self) -> object:
        return self._parts()

    @property
    def _table(self) -> Mapping[Any, Exact]:  # type: ignore[override]
        raise self._endless()

    @property
    def is_symbolic(self) -> bool:
        return self._finite.is_symbolic or any(law.is_symbolic for law, _factor in self._counts)

    def is_small(self, most: int) -> bool:
        return False

    @cached_property
    def _unit(self) -> Exact:
        """The counts add up to a whole number of these."""
        return common_unit([factor for _law, factor in self._counts])

    @cached_property
    def _units(self) -> Unbounded | Series:
        """The law of that whole number."""
        if sum(self._counts.values()) == 1:
            return next(iter(self._counts))[0]
        terms = [
            Term(law._weight_at, law._lowest, int(factor / self._unit), copies)
            for (law, factor), copies in self._counts.items()
        ]
        return Series(terms)

    @cached_property
    def _shifts(self) -> dict[Any, Exact]:
        return {k: chance for k, chance in self._finite.items() if k is not oo}

    @cached_property
    def _step(self) -> Exact:
        """Every outcome is a whole number of these above the lowest."""
        low = self._finite._lowest
        return common_unit([self._unit, *(k - low for k in self._shifts)])

    @cached_property
    def _lowest(self) -> Any:
        lows = (law._lowest * factor * n for (law, factor), n in self._counts.items())
        return as_outcome(sum(lows) + self._finite._lowest)

    @property
    def _is_whole(self) -> bool:
        return type(self._lowest) is int and bool(self._step.is_Integer)

    @cached_property
    def _never(self) -> Exact:
        ending = prod((1 - law[oo]) ** n for (law, _factor), n in self._counts.items())
        return tidy(1 - ending * (1 - self._finite[oo]))

    def __getitem__(self, outcome: object) -> Exact:
        k = as_outcome(outcome)
        if k is oo or not is_number(k):
            return self._never if k is oo else sympy.S.Zero
        counts = {(k - shift) / self._unit: chance for shift, chance in self._shifts.items()}
        return self._mixed([c * self._units[int(n)] for n, c in counts.items() if n.is_Integer])

    def at_most(self, value: object) -> Exact:
        bound = as_bound(value)
        if bound is oo:
            return sympy.S.One
        counts = ((sympy.floor((bound - k) / self._unit), c) for k, c in self._shifts.items())
        return self._mixed([chance * self._units.at_most(int(n)) for n, chance in counts])

    def _mixed(self, chances: list[Exact]) -> Exact:
        return chances[0] if len(chances) == 1 else tidy(sympy.Add(*chances))

    def _outcome(self, rank: int) -> Any:
        return as_outcome(self._lowest + rank * self._step)

    def _quantile(self, level: Exact) -> Any:
        if level >= 1 - self._never:
            return oo
        low, high = 0, 0
        while self.at_most(self._outcome(high)) < level:
            low, high = high, high + high // 4 + 4
        return self._outcome(
            bisect_left(range(high), level, low, key=lambda n: self.at_most(self._outcome(n)))
        )

    def _head(self, n: Any) -> dict[Any, Exact]:
        length = int(sympy.floor((n - self._lowest) / self._step)) + 1
        limits.check(_("outcomes to list"), length, 10 * limits.MAX_STEPS)
        return {k: self[k] for k in map(self._outcome, tracked(range(length)))}

    @cached_property
    def mean(self) -> Exact:
        means = (law.mean * factor * n for (law, factor), n in self._counts.items())
        return oo if self._never != 0 else tidy(sympy.Add(*means, self._finite.mean))

    @cached_property
    def variance(self) -> Exact:
        variances = (law.variance * factor**2 * n for (law, factor), n in self._counts.items())
        return oo if self._never != 0 else tidy(sympy.Add(*variances, self._finite.variance))

    def _drawn(self, n: int, source: Random) -> list[Any]:
        terms = [term for term, copies in self._counts.items() for _copy in range(copies)]
        limits.check(_("the size of the sample"), n, limits.MAX_DRAWS // len(terms))
        totals = [0] * n
        for law, factor in tracked(terms):
            stride = int(factor / self._unit)
            totals = [t + stride * k for t, k in zip(totals, law._drawn(n, source), strict=True)]
        pairs = list(zip(totals, self._finite._drawn(n, source), strict=True))
        outcomes = {pair: as_outcome(pair[0] * self._unit + pair[1]) for pair in set(pairs)}
        return [outcomes[pair] for pair in pairs]
