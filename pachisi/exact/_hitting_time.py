"""Hitting times: the throws, turns or points that a chain counts until it reaches its goal."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import count
from math import gcd, ldexp
from random import Random
from threading import Lock
from typing import Any, NamedTuple

import sympy
from sympy import oo

from pachisi._support.progress import tracked

from . import _rough as rough
from ._chain import Chain, State
from ._distribution import Distribution
from ._linear import Equations
from ._outcomes import as_bound, as_outcome, ordered
from ._typesetting import Working
from ._unbounded import Unbounded
from ._weights import Exact, Ratios, Weight, Weights, ratio, size

Derive = Callable[[], Working]

MOST_STATES_SHOWN = 200
FLOAT_BITS = 1000

_extending = Lock()


class _Layer(NamedTuple):
    """The chances of one count k, over one denominator."""

    exactly: dict[State, Weight]  # from each state, the chance of counting exactly k
    at_most: Weight  # from the start
    denominator: Weight


class HittingTime(Unbounded):
    """Usually unbounded. Moments come from the first-step equations, so nothing is cut off."""

    _chain: Chain
    _start: State
    _goal: State
    _layers: list[_Layer]

    def __init__(
        self, chain: Chain, start: State, goal: State, name: str, derive: Derive | None = None
    ) -> None:
        vars(self).update(_chain=chain, _start=start, _goal=goal, _layers=[])
        vars(self).update(name=name, _derive=derive)

    @cached_property
    def _states(self) -> list[State]:
        return self._chain.leading_to({self._goal}, self._start)

    @cached_property
    def _equations(self) -> Equations:
        return self._chain.equations(self._states)

    @cached_property
    def _costless(self) -> Equations | None:
        """The equations of the steps that count for nothing, if there are any."""
        edges = self._chain.edges
        if all(edge.cost for state in self._states for edge in edges[state]):
            return None
        return self._chain.equations(self._states, costless=True)

    @cached_property
    def _never(self) -> Exact:
        if self._chain.reachable(self._start) <= {*self._states, self._goal}:
            return sympy.S.Zero
        chances, denominator = self._chain.arrivals({self._goal}, self._start)
        return ratio(denominator - chances.get(self._start, 0), denominator)

    @cached_property
    def is_finite(self) -> bool:  # type: ignore[override]
        """Whether no step that counts can be taken twice."""
        group = self._equations.group_of
        edges = ((state, edge) for state in self._states for edge in self._chain.edges[state])
        return not any(e.cost and group.get(e.target) == group[state] for state, e in edges)

    @property
    def is_symbolic(self) -> bool:
        return self._chain.weights.is_symbolic

    def _definition(self) -> object:
        return self.name, self._start, self._goal, self._chain.edges

    def is_small(self, most: int) -> bool:
        # Listing the outcomes of a long race just to count them would take seconds.
        return self.is_finite and len(self._states) <= 5 * most and len(self) <= most

    @cached_property
    def _table(self) -> Mapping[Any, Exact]:  # type: ignore[override]
        if not self.is_finite:
            raise self._endless()
        if self.is_symbolic or self._never != 0:
            return ordered(self._head(self._first_count_at(None)) | {oo: self._never})
        return Ratios(self._weights_up_to(self._first_count_at(None)))

    def _weights_up_to(self, n: int) -> Weights[int]:
        total, of = self._layer(n).denominator, {}
        for k in tracked(range(n + 1)):
            weight, denominator = self._weight_at(k)
            if weight:
                of[k] = weight * (total // denominator)
        return Weights.over(of, total)

    def _weight_at(self, k: int) -> tuple[Weight, Weight]:
        exactly, _at_most, denominator = self._layer(k)
        return exactly.get(self._start, 0), denominator

    def _first_count_at(self, level: Exact | None) -> int:
        """The first count at which `at_most` reaches the level, or is complete."""
        for k in tracked(count()):
            _exactly, at_most, denominator = self._layer(k)
            if level is None:
                if self._is_complete(at_most, denominator):
                    break
            elif at_most and at_most * level.q >= level.p * denominator:
                break
        return k

    def _is_complete(self, at_most: Weight, denominator: Weight) -> bool:
        if self._never == 0:
            return bool(at_most == denominator)
        return bool(sympy.cancel(ratio(denominator - at_most, denominator) - self._never) == 0)

    def _layer(self, k: int) -> _Layer:
        if k >= len(self._layers):
            costless = self._costless if self.is_symbolic else None
            self._chain.check_steps(k, size(costless.denominator) if costless else 0)
            with _extending:
                missing = range(len(self._layers), k + 1)
                for _k in tracked(missing):
                    self._layers.append(self._next_layer())
        return self._layers[k]

    def _next_layer(self) -> _Layer:
        layers, weights = self._layers, self._chain.weights
        k = len(layers)
        at_most, denominator = layers[-1][1:] if layers else (0, weights.one)
        scales: dict[int, Weight] = {}
        right: dict[State, Weight] = {}
        for state in self._states:
            right[state] = 0
            for target, cost, weight in self._chain.edges[state]:
                if target == self._goal:
                    right[state] += weight * denominator if cost == k else 0
                elif 0 < cost <= k and (earlier := layers[k - cost].exactly.get(target)):
                    if cost not in scales:
                        scales[cost] = denominator // layers[k - cost].denominator
                    right[state] += weight * scales[cost] * earlier

        exactly, factor = right, weights.total
        if self._costless:
            exactly, factor = self._costless.solve_cheaply(right)
        if not self.is_symbolic and (common := gcd(factor, *exactly.values())) > 1:
            exactly = {state: weight // common for state, weight in exactly.items()}
            factor //= common
        if self._start == self._goal and k == 0:
            exactly = {self._start: factor}
        at_most = at_most * factor + exactly.get(self._start, 0)
        return _Layer(exactly, at_most, denominator * factor)

    def __getitem__(self, outcome: object) -> Exact:
        k = as_outcome(outcome)
        if k is oo:
            return self._never
        if not isinstance(k, int) or k < 0:
            return sympy.S.Zero
        if k > len(self._layers) + 1_000 and self.is_finite:
            return self._table.get(k, sympy.S.Zero)
        return ratio(*self._weight_at(k))

    def at_most(self, value: object) -> Exact:
        bound = as_bound(value)
        if bound < 0 or bound is oo:
            return sympy.S.One if bound is oo else sympy.S.Zero
        if bound > len(self._layers) + 1_000 and self.is_finite:
            return super().at_most(bound)
        layer = self._layer(int(bound))
        return ratio(layer.at_most, layer.denominator)

    def _quantile(self, level: Exact) -> Any:
        if level < 1 - self._never:
            return self._first_count_at(level)
        return super()._quantile(level) if self.is_finite else oo

    def _head(self, n: int) -> dict[Any, Exact]:
        if "_table" in vars(self):
            return super()._head(n)
        return {k: self[k] for k in tracked(range(n + 1))}

    @cached_property
    def _lowest(self) -> int:
        return next(k for k in count() if self._weight_at(k)[0])

    @cached_property
    def _rough(self) -> Distribution:
        """A finite law that differs from this one by no more than floats do."""
        chances = rough.chances(self._chain, self._states, self._start, self._goal)
        floats = dict(enumerate(chances)) | {oo: float(self._never)}
        of = {k: int(ldexp(chance, FLOAT_BITS)) for k, chance in floats.items()}
        return self._weighing(Weights.over(of, sum(of.values())), name=self.name)

    def _on_screen(self) -> Distribution:
        """The law to tabulate. A long chain's exact chances are slow, and show as decimals."""
        return (
            self._rough if len(self._states) > MOST_STATES_SHOWN and not self.is_symbolic else self
        )

    def _drawn(self, n: int, source: Random) -> list[Any]:
        return self._rough._drawn(n, source)

    def _as_variable(self, name: str) -> Exact:
        edges = [edge for state in self._states for edge in self._chain.edges[state]]
        is_a_wait = len(self._states) == 1 and all(edge.cost == 1 for edge in edges)
        if is_a_wait and not self.is_finite and self._never == 0:
            from sympy.stats import Geometric

            return Geometric(name, self[1])
        return super()._as_variable(name)

    @cached_property
    def _means(self) -> dict[State, Weight]:
        """From each state, over the equations' denominator."""
        edges = self._chain.edges
        return self._equations.solve(
            {state: sum(e.weight * e.cost for e in edges[state]) for state in self._states}
        )

    def mean_from(self, state: State) -> Exact:
        return ratio(self._means.get(state, 0), self._equations.denominator)

    @cached_property
    def mean(self) -> Exact:
        return oo if self._never != 0 else self.mean_from(self._start)

    @cached_property
    def variance(self) -> Exact:
        if self._never != 0:
            return oo
        means, denominator = self._means, self._equations.denominator
        # The square of (cost + rest) is cost² + 2·cost·rest + rest².
        squares = self._equations.solve(
            {
                state: sum(
                    weight * cost * (cost * denominator + 2 * means.get(target, 0))
                    for target, cost, weight in self._chain.edges[state]
                )
                for state in self._states
            }
        )
        return ratio(squares.get(self._start, 0) - means.get(self._start, 0) ** 2, denominator**2)
