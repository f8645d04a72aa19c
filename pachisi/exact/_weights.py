"""Chances as whole weights over one total, so that sums and products need no cancelling.

A weight is an int, or a polynomial with whole coefficients when p is a symbol. Results are
cancelled once, at the end, which is many times faster than working with sympy fractions.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, Generic, TypeAlias, TypeVar

import sympy
from sympy.polys.rings import PolyRing, sring

from ._decimals import with_decimal

Exact: TypeAlias = Any  # a sympy number or expression
Weight: TypeAlias = Any
Key = TypeVar("Key")

LONGEST_FACTORED = 60  # degree; past it, factoring is slow and the result no easier to read
LONGEST_FACTOR = 24


class Weights(Generic[Key]):
    """A law as `of[outcome] / total`."""

    def __init__(self, law: Iterable[tuple[Key, Any]]) -> None:
        outcomes, chances = zip(*law, strict=True)
        self.is_symbolic = any(getattr(chance, "free_symbols", None) for chance in chances)
        weights: list[Weight]
        if self.is_symbolic:
            top, bottom = zip(*(as_sympy(c).as_numer_denom() for c in chances), strict=True)
            ring, parts = _polynomials([*top, *bottom])
            tops, bottoms = parts[: len(top)], parts[len(top) :]
            self.total: Weight = ring.one
            for part in set(bottoms):
                self.total = self.total.lcm(part)
            weights = [t * (self.total // b) for t, b in zip(tops, bottoms, strict=True)]
        else:
            self.total = lcm(*{int(chance.denominator) for chance in chances})
            weights = [int(c.numerator) * (self.total // int(c.denominator)) for c in chances]
        self.of: dict[Key, Weight] = dict(zip(outcomes, weights, strict=True))

    @staticmethod
    def over(of: dict[Any, Weight], total: Weight) -> Weights[Any]:
        """From weights that are already whole."""
        weights = object.__new__(Weights)
        weights.of, weights.total, weights.is_symbolic = of, total, not isinstance(total, int)
        return weights

    @property
    def one(self) -> Weight:
        return self.total**0

    @cached_property
    def growth(self) -> int:
        """What one more throw adds to a result: bits, or degrees of p."""
        return max(map(size, (self.total, *self.of.values())))

    def merged(self, images: Iterable[Any]) -> Weights[Any]:
        """The weights once each outcome, in order, is replaced by its image."""
        of: dict[Any, Weight] = defaultdict(int)
        for image, weight in zip(images, self.of.values(), strict=True):
            of[image] += weight
        return Weights.over(dict(of), self.total)


class Ratios(Mapping[Any, Exact]):
    """Weights read as chances. Each is cancelled only when asked for, as that is the slow part."""

    def __init__(self, weights: Weights[Any]) -> None:
        total = weights.total
        # If p cancels out of every chance, the law is one of numbers.
        if weights.is_symbolic and all(w * total.LC == total * w.LC for w in weights.of.values()):
            of = {outcome: abs(int(weight.LC)) for outcome, weight in weights.of.items()}
            weights = Weights.over(of, abs(int(total.LC)))
        self.weights = weights
        self._known: dict[Any, Exact] = {}

    def __getitem__(self, outcome: Any) -> Exact:
        if outcome not in self._known:
            self._known[outcome] = ratio(self.weights.of[outcome], self.weights.total)
        return self._known[outcome]

    def __contains__(self, outcome: object) -> bool:
        return outcome in self.weights.of

    def __iter__(self) -> Iterator[Any]:
        return iter(self.weights.of)

    def __len__(self) -> int:
        return len(self.weights.of)


def _polynomials(parts: Sequence[Exact]) -> tuple[Any, list[Weight]]:
    symbols = sorted(
        set().union(*(part.free_symbols for part in parts)), key=sympy.default_sort_key
    )
    ring = PolyRing(symbols, sympy.ZZ)
    try:
        return ring, [ring.from_expr(part) for part in parts]  # far quicker than expanding them
    except ValueError:  # something like sqrt(p), which then counts as one more unknown
        return sring(parts, domain=sympy.ZZ)  # type: ignore[no-any-return]


def common_ring(totals: Iterable[Weight]) -> Any:
    """The polynomials in every symbol of these weights, or None if they are all numbers."""
    symbols = {s for total in totals if not isinstance(total, int) for s in total.ring.symbols}
    return PolyRing(sorted(symbols, key=sympy.default_sort_key), sympy.ZZ) if symbols else None


def lifted(weight: Weight, ring: Any) -> Weight:
    if ring is None:
        return weight
    return ring(weight) if isinstance(weight, int) else weight.set_ring(ring)


def alike(laws: Sequence[Weights[Any]]) -> list[Weights[Any]]:
    """The same laws, with weights of one kind, which can be multiplied together."""
    ring = common_ring(law.total for law in laws)
    if ring is None:
        return list(laws)
    return [
        Weights.over({k: lifted(w, ring) for k, w in law.of.items()}, lifted(law.total, ring))
        for law in laws
    ]


def size(weight: Weight) -> int:
    return weight.bit_length() if isinstance(weight, int) else max(0, sum(weight.degrees()))


def ratio(top: Weight, bottom: Weight) -> Exact:
    """One weight over another, in lowest terms; factored, if it is a short formula."""
    if isinstance(bottom, int):
        return expanded(top, bottom)
    top, bottom = bottom.ring(top).cancel(bottom)
    if not top or size(top) + size(bottom) > LONGEST_FACTORED:
        return with_decimal(top.as_expr() / bottom.as_expr())
    (over, tops), (under, bottoms) = _factors(top), _factors(bottom)
    formula = sympy.Mul(*tops, *(1 / factor for factor in bottoms))
    number = sympy.Rational(over, under)
    if formula.is_Add and abs(number) != 1:  # multiplying would spread the number over the sum
        return sympy.Mul(number, formula, evaluate=False)
    return with_decimal(number * formula)


def _factors(polynomial: Weight) -> tuple[int, list[Exact]]:
    """A number and powers whose product it is. A long factor is left whole, to save seconds."""
    if polynomial.ring.ngens > 1:
        number, powers = polynomial.factor_list()
        return int(number), [factor.as_expr() ** n for factor, n in powers]
    p, powers = polynomial.ring.gens[0], []
    for common in (p, p - 1):
        while not (division := divmod(polynomial, common))[1]:
            polynomial = division[0]
            powers.append((common, 1))
    number, parts = polynomial.sqf_list()
    for part, n in parts:
        factors = part.factor_list()[1] if size(part) <= LONGEST_FACTOR else [(part, 1)]
        powers += [(factor, n) for factor, _once in factors]
    return int(number), [factor.as_expr() ** n for factor, n in powers]


def expanded(top: Weight, bottom: Weight) -> Exact:
    """One weight over another, in the form that `tidy` gives."""
    if isinstance(bottom, int):
        return with_decimal(sympy.Rational(top, bottom))
    top, bottom = bottom.ring(top).cancel(bottom)
    return with_decimal(top.as_expr() / bottom.as_expr())


def as_sympy(number: Any) -> Exact:
    if isinstance(number, int | Fraction):
        return sympy.Rational(number.numerator, number.denominator)
    return number


def tidy(value: Exact) -> Exact:
    """An expression in p as one quotient in lowest terms, so that equal ones look equal."""
    if not value.free_symbols:
        return with_decimal(value)
    if value.has(sympy.Float) or not value.is_rational_function():
        return sympy.cancel(value)
    _ring, (top, bottom) = _polynomials(value.as_numer_denom())
    return expanded(top, bottom)
