"""Arithmetic on independent outcomes that can be listed.

Outcomes that are not numbers stand for a rest: "never", or what `up_to` gathered. A sum with a
rest in it is a rest too.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import isqrt, lcm
from typing import Any

from sympy import oo

from pachisi._support.i18n import _
from pachisi._support.progress import tracked
from pachisi.errors import CalculationError

from . import _limits as limits
from ._outcomes import MoreThan, as_outcome, ordered
from ._weights import Weight, Weights, alike, size

Law = Weights[Any]

MAX_PAIRS = {False: 10**6, True: 20_000}  # by whether p is a symbol


def is_rest(outcome: Any) -> bool:
    return outcome is oo or isinstance(outcome, MoreThan)


def lowest(law: Law) -> Any:
    """The least outcome, or a number below it if nothing but a rest is known."""
    return min(k.bound if isinstance(k, MoreThan) else k for k in law.of)


def summed(laws: Sequence[Law], copies: int = 1) -> Law:
    """The law of the sum of two laws, or of so many copies of one."""
    laws = alike(laws)
    unit, terms = _in_whole_units(laws)
    if len(laws) == 1 and 0 < copies <= _affordable_powers(terms[0], laws[0]):
        totals = _power(terms[0], copies)
    else:
        totals = _convolved(terms * copies, laws[0].one)
    of = {k if unit == 1 else as_outcome(k * unit): weight for k, weight in totals.items()}
    whole = (laws[0].total * (laws[1].total if len(laws) > 1 else 1)) ** copies

    rest: Any = oo
    if copies and (bound := _last_known(laws, copies)) is not None:
        of, rest = {k: weight for k, weight in of.items() if k <= bound}, MoreThan(bound)
    of = ordered(of)
    return Weights.over(of | {rest: whole - sum(of.values())}, whole)


def most_terms(laws: Sequence[Law], copies: int = 1) -> int:
    """How many of a sum's terms can be added in seconds."""
    laws = alike(laws)
    _unit, terms = _in_whole_units(laws)
    by_power = _affordable_powers(terms[0], laws[0]) if len(laws) == 1 else 0
    if copies <= by_power:
        return by_power
    growth = max(law.growth for law in laws)
    return max(by_power, _affordable_terms(terms * copies, growth, laws[0].is_symbolic))


def check_sum(laws: Sequence[Law], copies: int = 1) -> None:
    symbolic = any(law.is_symbolic for law in laws)
    most = most_terms(laws, copies)
    if most < len(laws) == 2:
        message = _(
            "These two laws have too many outcomes to add exactly. Their means add, as do their "
            "variances; for the rest, add up samples drawn with law.sample(1000)."
        )
        raise CalculationError(message)
    limits.check(_("terms in the sum"), len(laws) * copies, most, symbolic)


def combined(first: Law, second: Law, operation: Callable[[Any, Any], Any]) -> Law:
    """The law of a product or a quotient."""
    first, second = alike([first, second])
    check_pairs(len(first.of) * len(second.of), first.total * second.total)
    of: dict[Any, Weight] = defaultdict(int)
    others = [(_plain(y), weight) for y, weight in second.of.items()]
    for x, weight in tracked(first.of.items()):
        x = _plain(x)
        for y, other in others:
            of[operation(x, y)] += weight * other
    results = tracked(of.items())
    return Weights.over({as_outcome(k): w for k, w in results}, first.total * second.total)


def check_pairs(pairs: int, total: Weight) -> None:
    symbolic = not isinstance(total, int)
    weight = 1 + (size(total) ** 2 // 200 if symbolic else size(total) // 1000)
    limits.check(_("combinations of outcomes"), pairs, MAX_PAIRS[symbolic] // weight, symbolic)


def _plain(number: Any) -> int | Fraction:
    return number if isinstance(number, int) else Fraction(number.p, number.q)


def _in_whole_units(laws: Iterable[Law]) -> tuple[Fraction, list[dict[int, Weight]]]:
    """A unit, and the known outcomes as whole numbers of it, which add much faster."""
    known = [{k: weight for k, weight in law.of.items() if not is_rest(k)} for law in laws]
    parts = lcm(*{k.denominator for law in known for k in law})
    return Fraction(1, parts), [
        {k.numerator * (parts // k.denominator): weight for k, weight in law.items()}
        for law in known
    ]


def _last_known(laws: Sequence[Law], copies: int) -> Any:
    """How far a sum is known when a term was cut short: its bound, plus the least of the others."""
    lows = [lowest(law) for law in laws]
    if oo in lows:
        return None
    margins = [
        k.bound - low
        for law, low in zip(laws, lows, strict=True)
        for k in law.of
        if isinstance(k, MoreThan)
    ]
    return as_outcome(copies * sum(lows) + min(margins)) if margins else None


def _affordable_powers(terms: Mapping[int, Weight], law: Law) -> int:
    """How many copies `_power` can add in seconds. It needs a numeric p."""
    if law.is_symbolic or not terms:
        return 0
    span, budget = max(1, max(terms) - min(terms)), limits.MAX_SUM[False]
    return int(min(budget // (span * len(terms)), isqrt(20 * budget // (span * law.growth))))


def _power(weights: Mapping[int, int], n: int) -> dict[int, int]:
    low = min(weights)
    shifted = {value - low: weight for value, weight in weights.items()}
    coefficients = series_power(shifted, n, max(shifted) * n + 1)
    return {n * low + k: weight for k, weight in enumerate(coefficients) if weight}


def series_power(series: Mapping[int, Weight], n: int, length: int) -> list[Weight]:
    """The first coefficients of Q = P**n, each from those before it, since P·Q' = n·P'·Q."""
    terms = [(i, weight) for i, weight in series.items() if i and weight]
    q = [series[0] ** n]
    for k in tracked(range(1, length)):
        total = sum((n * i - k + i) * weight * q[k - i] for i, weight in terms if i <= k)
        q.append(total // (k * series[0]) if total else 0 * series[0])
    return q


def _convolved(laws: Sequence[Mapping[int, Weight]], one: Weight) -> dict[int, Weight]:
    if not all(laws):
        return {}
    totals: dict[int, Weight] = {0: one}
    widened: dict[int, Weight] = defaultdict(int)
    terms = [(k, law[k], rank == len(law)) for law in laws for rank, k in enumerate(law, 1)]
    for value, weight, is_last in tracked(terms):
        for total, mass in totals.items():
            widened[total + value] += mass * weight
        if is_last:
            totals, widened = widened, defaultdict(int)
    return totals


def _affordable_terms(terms: Sequence[Mapping[int, Weight]], growth: int, symbolic: bool) -> int:
    """How many of the terms `_convolved` can add in seconds."""
    outcomes, span, work = 1, 1, 0
    for done, values in enumerate(terms):
        length = (done + 1) * growth
        work += outcomes * len(values) * (length * growth if symbolic else 1 + length // 2000)
        if work > limits.MAX_SUM[symbolic]:
            return done
        span += max(values, default=0) - min(values, default=0)
        outcomes = min(outcomes * len(values), span)
    return len(terms)
