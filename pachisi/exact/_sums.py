"""Sums of independent outcomes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import isqrt
from typing import Any

from pachisi._support.i18n import _

from . import _limits as limits
from ._outcomes import as_outcome
from ._weights import Exact, Weight, Weights, ratio


def summed(laws: Sequence[Mapping[Any, Exact]], copies: int) -> dict[Any, Exact]:
    """The law of the sum of so many copies of each law."""
    weights = Weights(((i, k), law[k]) for i, law in enumerate(laws) for k in law)
    order = list(range(len(laws))) * copies
    by_power = _affordable_powers(laws[0], weights) if len(laws) == 1 else 0
    if 0 < copies <= by_power:
        totals = _power({k: weights.of[0, k] for k in laws[0]}, copies)
    else:
        most = max(by_power, _affordable_terms([list(laws[i]) for i in order], weights))
        limits.check(_("terms in the sum"), len(order), most, weights.is_symbolic)
        totals = _convolved(laws, order, weights)
    denominator = weights.total ** len(order)
    return {as_outcome(total): ratio(mass, denominator) for total, mass in totals.items()}


def _affordable_powers(law: Mapping[Any, Exact], weights: Weights[Any]) -> int:
    """How many copies `_power` can add in seconds. It needs whole outcomes and a numeric p."""
    if weights.is_symbolic or not all(isinstance(outcome, int) for outcome in law):
        return 0
    span, budget = max(1, max(law) - min(law)), limits.MAX_SUM[False]
    return int(min(budget // (span * len(law)), isqrt(20 * budget // (span * weights.growth))))


def _power(weights: Mapping[int, int], n: int) -> dict[int, int]:
    """The coefficients of Q = P**n, one from the few before it, since P·Q' = n·P'·Q."""
    low = min(weights)
    terms = [(value - low, weight) for value, weight in weights.items() if value != low]
    q = [weights[low] ** n]
    for k in range(1, (max(weights) - low) * n + 1):
        total = sum((n * i - k + i) * weight * q[k - i] for i, weight in terms if i <= k)
        q.append(total // (k * weights[low]))
    return {n * low + k: weight for k, weight in enumerate(q) if weight}


def _convolved(
    laws: Sequence[Mapping[Any, Exact]], order: list[int], weights: Weights[Any]
) -> dict[Any, Weight]:
    totals: dict[Any, Weight] = {0: weights.one}
    for i in order:
        widened: dict[Any, Weight] = defaultdict(int)
        for value in laws[i]:
            weight = weights.of[i, value]
            for total, mass in totals.items():
                widened[total + value] += mass * weight
        totals = widened
    return totals


def _affordable_terms(terms: list[list[Any]], weights: Weights[Any]) -> int:
    """How many of the terms `_convolved` can add in seconds."""
    growth, symbolic = weights.growth, weights.is_symbolic
    outcomes, span, work = 1, 1, 0
    for done, values in enumerate(terms):
        length = (done + 1) * growth
        work += outcomes * len(values) * (length * growth if symbolic else 1 + length // 2000)
        if work > limits.MAX_SUM[symbolic]:
            return done
        span += values[-1] - values[0] if all(isinstance(v, int) for v in values) else 10**9
        outcomes = min(outcomes * len(values), span)
    return len(terms)
